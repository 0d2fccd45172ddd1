import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "inkling-nn";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** A model, data and a trainer that take about 20 MB together. */
function train(nn) {
  const model = nn.createModel({ input: [1000], layers: [{ type: "dense", units: 1000 }] });
  const row = new Float32Array(1000);
  const data = nn.dataset({ inputs: row, targets: row, rows: 1 });
  const trainer = nn.createTrainer(model, data);
  trainer.epoch();
  return [model, data, trainer];
}

test("disposed objects give their memory back", async () => {
  const nn = await load();
  for (let round = 0; round < 30; round++) {
    for (const object of train(nn)) object.dispose();
  }
  assert.ok(nn.memoryBytes < 50e6, `${nn.memoryBytes} bytes`);
});

test("forgotten objects are freed when they are collected", async () => {
  const nn = await load();
  for (let round = 0; round < 30; round++) {
    train(nn);
    collectGarbage();
    await setTimeout(10);
  }
  assert.ok(nn.memoryBytes < 200e6, `${nn.memoryBytes} bytes`);
});

test("errors leak neither memory nor stack", async () => {
  const nn = await load();
  const fail = () => assert.throws(() => nn.loadModel(new Uint8Array(10_000)));
  fail();
  const before = nn.memoryBytes;
  for (let round = 0; round < 20_000; round++) fail();
  assert.equal(nn.memoryBytes, before);
  assert.equal(new nn.NeuralNetwork(2, 2, 1, 0.1).query([0, 1]).length, 1);
});

test("a trainer keeps its data, and results are copies that outlive growing memory", async () => {
  const nn = await load();
  const model = nn.createModel({ input: [1], layers: [{ type: "dense", units: 1 }], seed: 1 });
  const data = nn.dataset({ inputs: [1, 2], targets: [3, 5], rows: 2 });
  const trainer = nn.createTrainer(model, data, { optimizer: "sgd", learningRate: 0.2 });
  data.dispose();
  trainer.steps(1000);
  const early = model.predict([3]);
  const before = nn.memoryBytes;
  train(nn);
  assert.ok(nn.memoryBytes > before);
  assert.ok(Math.abs(early[0] - 7) < 1e-3);
  assert.deepEqual(model.predict([3]), early);
});
