import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";
import * as ort from "onnxruntime-web";

ort.env.wasm.numThreads = 1;
const nn = await load();

const conv = (filters, kernel, more) => ({ type: "conv", filters, kernel, ...more });
const dense = (units, activation, more) => ({ type: "dense", units, activation, ...more });
const pool = (size) => ({ type: "maxPool", size });
const norm = (activation) => ({ type: "batchNorm", activation });
const dropout = { type: "dropout", rate: 0.3 };

// Each is [input, layers, the output's shape].
const networks = {
  "dense layers with each activation": [
    [5],
    [dense(7, "tanh"), dense(6, "sigmoid"), dense(9, "relu"), dense(3, "softmax")],
    [3],
  ],
  "a linear dense layer without a bias": [[4], [dense(2, "linear", { bias: false })], [2]],
  "a dense layer on an image": [[3, 4, 2], [dense(3, "tanh")], [3]],
  "a convolution as the last layer": [[6, 7, 3], [conv(5, 3, { activation: "tanh" })], [4, 5, 5]],
  "same padding with odd and even kernels": [
    [5, 6, 2],
    [conv(3, 3, { padding: "same" }), conv(2, 4, { padding: "same", bias: false })],
    [5, 6, 2],
  ],
  "a pool that drops a remainder": [[7, 8, 3], [pool(3), dense(4, "sigmoid")], [4]],
  "a convolution after a dense layer": [[4], [dense(3, "tanh"), conv(2, 1)], [2]],
  "dropout, and batch normalisation that is folded": [
    [8, 8, 1],
    [conv(4, 3), norm("relu"), pool(2), dropout, dense(6), norm("tanh"), dense(3, "softmax")],
    [3],
  ],
  "batch normalisation that stands alone": [
    [4, 5, 3],
    [norm("linear"), conv(2, 2, { activation: "tanh" }), norm("relu"), dense(4, "tanh"), norm()],
    [4],
  ],
};

const sizeOf = (shape) => shape.reduce((product, extent) => product * extent);
const wave = (length) => Float32Array.from({ length }, (_, index) => 0.3 + Math.sin(index ** 2));

for (const [name, [input, layers, output]] of Object.entries(networks)) {
  test(`onnxruntime agrees on ${name}`, async () => {
    const model = nn.createModel({ input, layers, loss: "mse", seed: 1 });
    // Training moves biases and batch statistics off their starting values, which would hide faults.
    const data = nn.dataset({
      inputs: wave(16 * sizeOf(input)),
      targets: wave(16 * sizeOf(output)),
      rows: 16,
    });
    nn.createTrainer(model, data, { optimizer: "adam", learningRate: 0.01, batchSize: 8 }).steps(
      30,
    );

    const session = await ort.InferenceSession.create(model.toOnnx());
    assert.deepEqual([session.inputNames, session.outputNames], [["input"], ["output"]]);
    for (const rows of [1, 5]) {
      const inputs = wave(rows * sizeOf(input));
      const result = await session.run({ input: new ort.Tensor(inputs, [rows, ...input]) });
      assert.deepEqual(result.output.dims, [rows, ...output]);
      model.predict(inputs).forEach((expected, index) => {
        const actual = result.output.data[index];
        assert.ok(Math.abs(actual - expected) < 1e-4, `${actual} should be ${expected}`);
      });
    }
    await session.release();
  });
}
