import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";
import { workloads } from "../bench/workloads.js";
import { readMnist } from "../support/mnist.js";

for (const [name, floor] of [
  ["mlp", 0.975],
  ["cnn", 0.987],
]) {
  test(`the ${name} workload reaches ${floor} on MNIST within 10 epochs and 150 MB`, async (t) => {
    const nn = await load();
    const [train, exam] = ["train", "t10k"].map((part) => {
      const { pixels, labels } = readMnist(part);
      return nn.dataset({
        inputs: pixels,
        scale: 1 / 255,
        labels,
        classes: 10,
        rows: labels.length,
      });
    });
    const { input, layers, loss, optimizer, learningRate, batchSize } = workloads[name];
    const model = nn.createModel({ input, layers, loss, seed: 1 });
    const trainer = nn.createTrainer(model, train, { optimizer, learningRate, batchSize });
    let accuracy = 0;
    while (accuracy < floor && trainer.epochCount < 10) {
      trainer.epoch();
      accuracy = model.evaluate(exam).accuracy;
    }
    t.diagnostic(`${accuracy} after ${trainer.epochCount} epochs, in ${nn.memoryBytes} bytes`);
    assert.ok(accuracy >= floor);
    assert.ok(nn.memoryBytes <= 150e6);
  });
}
