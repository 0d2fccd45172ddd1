// Each peer by its fastest documented route. Batches are made beforehand and are not shuffled, and
// a loss is read only once in a while: all of which favours the peers.

import { dataFor, pieces } from "./data.js";
import { loadScript, perSecond } from "./timing.js";

/** Calls step(item) on the items in turn for about 50 ms, and returns how many. */
function inTurn(items, step) {
  let next = 0;
  let stride = 1;
  return () => {
    const start = performance.now();
    for (let i = 0; i < stride; i++) step(items[next++ % items.length]);
    const done = stride;
    if (performance.now() - start < 25) stride *= 2;
    return done;
  };
}

function requireFinite(loss) {
  if (!Number.isFinite(loss)) throw new Error(`The peer's loss is ${loss}.`);
}

export async function convNetJs(workload) {
  await loadScript("convnetjs/build/convnet.js");
  const { Net, Trainer, Vol } = window.jsfeat; // where its build puts it
  const data = await dataFor(workload);
  const [sx, sy, depth] = workload.input.length === 1 ? [1, 1, data.width] : workload.input;
  const layers = workload.layers.map(({ type, units, filters, kernel, size, activation }) => {
    if (type === "conv") return { type, sx: kernel, filters, stride: 1, pad: 0, activation };
    if (type === "maxPool") return { type: "pool", sx: size, stride: size };
    if (activation === "softmax") return { type: "softmax", num_classes: units };
    return { type: "fc", num_neurons: units, activation };
  });
  // Its only squared error comes after a linear layer, which saves it the last sigmoid.
  const isMse = workload.loss === "mse";
  if (isMse) layers.splice(-1, 1, { type: "regression", num_neurons: data.classes });
  const net = new Net();
  net.makeLayers([{ type: "input", out_sx: sx, out_sy: sy, out_depth: depth }, ...layers]);
  const trainer = new Trainer(net, {
    method: workload.optimizer === "adam" ? "adadelta" : "sgd", // it has no Adam
    learning_rate: 0.01,
    momentum: 0,
    batch_size: workload.batchSize,
  });
  const targets = pieces(data.targets, data.classes);
  const rows = pieces(data.inputs, data.width).map((values, row) => {
    const x = new Vol(sx, sy, depth, 0);
    x.w.set(values);
    return [x, isMse ? [...targets[row]] : data.labels[row]];
  });
  return perSecond(inTurn(rows, ([x, y]) => requireFinite(trainer.train(x, y).loss)));
}

export async function brainJs(workload) {
  await loadScript("brain.js/browser.js");
  const data = await dataFor({ ...workload, rows: 200 });
  const targets = pieces(data.targets, data.classes);
  const rows = pieces(data.inputs, data.width).map((input, i) => ({ input, output: targets[i] }));
  const net = new window.brain.NeuralNetwork({ hiddenLayers: [workload.layers[0].units] });
  return perSecond(() => {
    requireFinite(net.train(rows, { iterations: 1, learningRate: workload.learningRate }).error);
    return rows.length;
  });
}

export async function tensorFlowJs(workload) {
  await loadScript("@tensorflow/tfjs/dist/tf.min.js");
  await loadScript("@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js");
  const { tf } = window;
  tf.enableProdMode();
  tf.wasm.setWasmPaths("../node_modules/@tensorflow/tfjs-backend-wasm/dist/");
  const isImage = workload.input.length > 1;
  await tf.setBackend(isImage ? "cpu" : "wasm"); // wasm cannot train a convolution
  const model = tf.sequential({ layers: [tf.layers.inputLayer({ inputShape: workload.input })] });
  for (const { type, units, filters, kernel, size, activation } of workload.layers) {
    if (type === "conv") model.add(tf.layers.conv2d({ filters, kernelSize: kernel, activation }));
    if (type === "maxPool") model.add(tf.layers.maxPooling2d({ poolSize: size }));
    if (type === "dense" && isImage) model.add(tf.layers.flatten());
    if (type === "dense") model.add(tf.layers.dense({ units, activation }));
  }
  const optimizer = tf.train[workload.optimizer](workload.learningRate);
  const loss = tf.metrics[workload.loss === "mse" ? "meanSquaredError" : "categoricalCrossentropy"];
  const batches = await batchesOf(workload, workload.input, tf.tensor);
  const steps = inTurn(batches, ([x, y]) =>
    optimizer.minimize(() => loss(y, model.apply(x)).mean()),
  );
  const rate = await perSecond(() => steps() * workload.batchSize);
  requireFinite(model.predict(batches[0][0]).dataSync()[0]);
  return rate;
}

async function batchesOf(workload, shape, tensor) {
  const { batchSize } = workload;
  const data = await dataFor({ ...workload, rows: Math.min(workload.rows, 500 * batchSize) });
  const targets = pieces(data.targets, batchSize * data.classes);
  return pieces(data.inputs, batchSize * data.width).map((inputs, i) => [
    tensor(inputs.slice(), [batchSize, ...shape]),
    tensor(targets[i].slice(), [batchSize, data.classes]),
  ]);
}

export async function jaxJs(workload) {
  const jax = await import("../node_modules/@jax-js/jax/dist/index.js");
  const { numpy: np, nn, lax } = jax;
  await jax.init("wasm");
  jax.defaultDevice("wasm");
  const tensor = (values, shape) => np.array(values, { shape });
  const isImage = workload.input.length > 1;
  const shape = isImage ? workload.input.toReversed() : workload.input; // channels first
  const batches = await batchesOf(workload, shape, tensor);

  const shapes = [];
  let [channels, side = 1] = shape;
  for (const { type, units, filters, kernel, size } of workload.layers) {
    if (type === "conv") shapes.push([filters, channels, kernel, kernel], [1, filters, 1, 1]);
    if (type === "dense") shapes.push([channels * side * side, units], [units]);
    side = { conv: side - kernel + 1, maxPool: side / size, dense: 1 }[type];
    channels = filters ?? units ?? channels;
  }
  const filled = (value) =>
    shapes.map((s) => tensor(new Float32Array(s.reduce((a, b) => a * b)).map(value), s));

  const activations = { relu: nn.relu, tanh: np.tanh, sigmoid: nn.sigmoid, softmax: nn.logSoftmax };
  function loss(parameters, inputs, targets) {
    const left = [...parameters];
    let x = inputs;
    for (const { type, size, activation } of workload.layers) {
      if (type === "maxPool") {
        x = lax.reduceWindow(x, np.max, [size, size], [size, size]);
        continue;
      }
      const [w, b] = left.splice(0, 2);
      x =
        type === "conv" ? lax.conv(x, w, [1, 1], "VALID") : np.dot(x.reshape([x.shape[0], -1]), w);
      x = activations[activation](x.add(b));
    }
    const terms =
      workload.loss === "mse" ? np.square(x.sub(targets)).mul(0.5) : x.mul(targets).neg();
    return terms.sum().div(workload.batchSize);
  }

  const { learningRate } = workload;
  const sgd = jax.jit(([parameters], x, y) => {
    const gradients = jax.grad(loss)(jax.tree.ref(parameters), x, y);
    return [parameters.map((w, i) => w.sub(gradients[i].mul(learningRate)))];
  });
  const adam = jax.jit(([parameters, means, squares], x, y, rate) => {
    const gradients = jax.grad(loss)(jax.tree.ref(parameters), x, y);
    const m = means.map((mean, i) => mean.mul(0.9).add(gradients[i].ref.mul(0.1)));
    const v = squares.map((square, i) => square.mul(0.999).add(np.square(gradients[i]).mul(0.001)));
    const change = (i) => m[i].ref.mul(rate.ref).div(np.sqrt(v[i].ref).add(1e-8));
    return [parameters.map((w, i) => w.sub(change(i))), m, v];
  });
  const isAdam = workload.optimizer === "adam";
  let state = [filled(() => (Math.random() - 0.5) * 0.2)];
  if (isAdam)
    state.push(
      filled(() => 0),
      filled(() => 0),
    );
  let step = 0;
  const rate = await perSecond(async () => {
    const [x, y] = batches[step++ % batches.length];
    const corrected = (learningRate * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    state = isAdam ? adam(state, x.ref, y.ref, corrected) : sgd(state, x.ref, y.ref);
    await jax.blockUntilReady(state); // it works lazily
    return workload.batchSize;
  });
  requireFinite((await state[0][0].data())[0]);
  return rate;
}
