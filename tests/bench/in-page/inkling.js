import { load } from "../../../dist/lib/index.js";
import { dataFor, pieces } from "./data.js";
import { perSecond } from "./timing.js";

async function prepare({ workload, build, threads = 1 }) {
  const nn = await load({ build, threads });
  if (nn.threads !== threads) throw new Error(`Got ${nn.threads} of ${threads} threads.`);
  const { input, layers, loss } = workload;
  const model = nn.createModel({ input, layers, loss, seed: 1 });
  return { nn, model, data: await dataFor(workload) };
}

export async function train(options) {
  const { nn, model, data } = await prepare(options);
  const { optimizer, learningRate, batchSize, stepsBefore = 0 } = options.workload;
  const {
    inputs,
    targets,
    rows,
    bytes,
    scaling: [scale, offset],
  } = data;
  const asBytes = bytes && !options.workload.asFloats;
  const dataset = nn.dataset({
    targets,
    rows,
    ...(asBytes ? { inputs: bytes, scale, offset } : { inputs }),
  });
  const trainer = nn.createTrainer(model, dataset, { optimizer, learningRate, batchSize });
  trainer.steps(stepsBefore);
  return perSecond(() => trainer.run(50).rows);
}

/** Rows a second when each call predicts `batch` of them. */
export async function predict(options) {
  const { model, data } = await prepare(options);
  const batches = pieces(data.inputs, options.batch * data.width).slice(0, 500);
  return perSecond(() => {
    for (const inputs of batches) model.predict(inputs);
    return batches.length * options.batch;
  });
}

/** `NeuralNetwork.train`, called from JavaScript for each row. */
export async function trainRowByRow(options) {
  const { nn, data } = await prepare(options);
  const net = new nn.NeuralNetwork(data.width, options.workload.layers[0].units, data.classes, 0.3);
  const typed = [pieces(data.inputs, data.width), pieces(data.targets, data.classes)];
  const [inputs, targets] = options.plain
    ? typed.map((rows) => rows.map((row) => [...row]))
    : typed;
  return perSecond(() => {
    for (let row = 0; row < data.rows; row++) net.train(inputs[row], targets[row]);
    return data.rows;
  });
}
