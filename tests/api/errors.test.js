import assert from "node:assert/strict";
import { test } from "node:test";
import { DivergedError, load, OutOfMemoryError } from "inkling-nn";

const nn = await load();
const other = await load();

const dense = (units, activation) => ({ type: "dense", units, activation });
const newModel = (from = nn) => from.createModel({ input: [2], layers: [dense(1)], seed: 1 });
const newData = (more) => nn.dataset({ inputs: [0, 1, 2, 3], targets: [1, 2], rows: 2, ...more });
const newNet = () => new nn.NeuralNetwork(2, 3, 1, 0.3);
const newTrainer = (options) => nn.createTrainer(newModel(), newData(), options);
const withLayers = (...layers) => nn.createModel({ input: [784], layers });
const expected = newModel().predict([1, 2]);

function disposed(object) {
  object.dispose();
  object.dispose();
  return object;
}

const mistakes = [
  [() => newNet().train([1], [1]), /inputs must hold 2 values, but has 1/],
  [() => newNet().train([1, 2], [1, 2]), /targets must hold 1 /],
  [() => newNet().query([1, NaN]), /inputs has NaN at row 1, column 2/],
  [() => newNet().query([1, null]), /inputs\[1\] must be a number.* null/],
  [() => newNet().query("12"), /inputs must be an array of numbers/],
  [() => Object.assign(newNet(), { weights: [[1], [1]] }), /weights\[0\] must hold 6/],
  [() => new nn.NeuralNetwork(0, 3, 1, 0.3), /inputs must be a whole number/],
  [() => new nn.NeuralNetwork(2, -3, 1, 0.3), /hidden must be a whole number.* -3/],
  [() => new nn.NeuralNetwork(2, 3, 1.5, 0.3), /outputs must be a whole number/],
  [() => new nn.NeuralNetwork(2, 3, 1), /learning rate must be/],
  [() => new nn.NeuralNetwork(2 ** 32 + 1, 3, 1, 0.3), /too large/],
  [() => nn.createModel(), /options must be an object/],
  [() => withLayers(dense(-1)), /layers\[0\]\.units must be a whole number/],
  [() => withLayers(dense(2, "gelu")), /activation must be one of .*"relu"/],
  [() => withLayers(dense(30_000)), /limit is 20 million parameters/],
  [() => newModel().predict([]), /inputs must hold 2 values for each row/],
  [() => newModel().predict([[1], [2]]), /in one flat array/],
  [() => newModel().predict([1, 2, 3, 1e39]), /infinite value at row 2, column 2/],
  [() => newModel().getParameter("weight"), /no parameter named "weight"/],
  [() => newData({ rows: 3 }), /4 values, which do not divide into 3 rows/],
  [() => newData({ inputs: [0, 1, NaN, 3] }), /inputs has NaN at row 2, column 1/],
  [() => newData({ scale: 2 }), /only where inputs is a Uint8Array/],
  [() => newData({ labels: [0, 2], classes: 2 }), /labels\[1\] must be .* from 0 to 1/],
  [() => nn.createTrainer(withLayers(dense(1)), newData()), /takes 784 inputs a row/],
  [() => nn.createTrainer(newData(), newModel()), /model must come from createModel/],
  [() => nn.createTrainer(newModel(other), newData()), /another call of load/],
  [() => newTrainer({ batchSize: 0 }), /batchSize must be/],
  [() => newTrainer({ learningRate: NaN }), /learningRate must be a finite number/],
  [() => newTrainer({ lr: 0.1 }), /lr is not a setting.*"learningRate"/],
  [() => newTrainer().configure({ schedule: "oneCycle" }), /totalSteps must be/],
  [() => disposed(newNet()).query([1, 2]), /has been disposed/],
  [() => disposed(newModel()).save(), /model has been disposed/],
  [() => disposed(newTrainer()).epoch(), /trainer has been disposed/],
  [() => nn.createTrainer(newModel(), disposed(newData())), /dataset has been disposed/],
  [() => nn.loadModel("model.safetensors"), /file must be a Uint8Array/],
  [() => nn.loadModel(newModel().save().slice(0, -1)), /cut/],
];

for (const [mistake, message] of mistakes) {
  test(`a clear error, and the next call works: ${message.source}`, () => {
    assert.throws(mistake, (error) => error instanceof Error && message.test(error.message));
    assert.deepEqual(newModel().predict([1, 2]), expected);
  });
}

test("load refuses wrong options", async () => {
  await assert.rejects(load({ threads: 0 }), /threads must be a whole number/);
  await assert.rejects(load({ build: "gpu" }), /build must be/);
});

test("a NaN far into many rows is named by its own row", () => {
  const inputs = new Float32Array(600_000).fill(NaN, 500_001, 500_002);
  assert.throws(() => newModel().predict(inputs), /NaN at row 250001, column 2/);
});

test("training that runs away says why, and goes on at a lower rate", () => {
  const model = newModel();
  const trainer = nn.createTrainer(model, newData(), { optimizer: "sgd", learningRate: 100 });
  assert.throws(
    () => trainer.steps(100),
    (error) => error instanceof DivergedError && /learning rate/.test(error.message),
  );
  assert.ok(model.getParameter("layers.0.weight").every(Number.isFinite));
  trainer.configure({ learningRate: 0.05 });
  trainer.steps(500);
  assert.ok(trainer.epoch().loss < 1e-6);
});

test("a job that needs more memory than there is fails, and the module keeps working", () => {
  const model = nn.createModel({ input: [1], layers: [dense(1_000_000), dense(1)] });
  const zeros = new Float32Array(400);
  const data = nn.dataset({ inputs: zeros, targets: zeros, rows: zeros.length });
  assert.throws(() => nn.createTrainer(model, data, { batchSize: 400 }), OutOfMemoryError);
  assert.ok(nn.memoryBytes < 200e6, "the refusal filled the memory");
  assert.ok(Number.isFinite(nn.createTrainer(model, data, { batchSize: 2 }).steps(1).loss));
});
