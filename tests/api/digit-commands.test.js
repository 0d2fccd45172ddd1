import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "inkling-nn";
import { emptyFolder } from "../support/folder.js";
import { readMnist } from "../support/mnist.js";
import { inklingCommand, root } from "../support/paths.js";

const inkling = (...words) => spawnSync(inklingCommand, words, { cwd: root, encoding: "utf8" });

function outputOf(...words) {
  const { status, stdout, stderr } = inkling(...words);
  assert.equal(status, 0, stderr);
  return stdout;
}

function assertFails(words, message) {
  const { status, stderr } = inkling(...words);
  assert.ok(status > 0, `${words} ended with ${status}`);
  assert.match(stderr, message);
}

const folder = emptyFolder();

function write(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function idxFile(dimensions, values) {
  const header = Buffer.alloc(4 + 4 * dimensions.length);
  header.set([0, 0, 8, dimensions.length]);
  for (const [axis, size] of dimensions.entries()) header.writeUInt32BE(size, 4 + 4 * axis);
  return Buffer.concat([header, values]);
}

// The folder becomes a small MNIST.
for (const [part, count] of Object.entries({ train: 1000, t10k: 200 })) {
  const { pixels, labels } = readMnist(part);
  write(`${part}-images-idx3-ubyte`, idxFile([count, 28, 28], pixels.subarray(0, count * 784)));
  write(`${part}-labels-idx1-ubyte`, idxFile([count], labels.subarray(0, count)));
}

test("train-digits writes a small model that has learned, and that the library reads with", async () => {
  const model = join(folder, "digits.safetensors");
  const report = outputOf("train-digits", folder, "-o", model, "--epochs=4", "--validation=100");
  assert.match(report, /Training on 900 MNIST images/);
  assert.match(report, /Epoch 4 of 4.*of 100 held-out images wrong/);
  assert.ok(readFileSync(model).length <= 200_000);

  const [, accuracy] = outputOf("score-digits", folder, "-m", model).match(/Accuracy +([\d.]+)%/);
  assert.ok(Number(accuracy) > 70, `${accuracy}%`);
  const reader = await (await load()).loadDigitReader(model);
  assert.equal(reader.model.outputSize, 12);
});

test("score-digits prints the accuracy, the confusion matrix and the misses of a file of strokes", () => {
  const stick = "[[[0, 0], [0, 9]]]";
  const seven = "[[[0, 0], [6, 0], [2, 10]]]";
  const cross = "[[[0, 0], [9, 9]], [[9, 0], [0, 9]]]";
  const lines = Object.entries({ 1: stick, 2: stick, 7: seven, X: cross }).map(
    ([label, strokes]) => `{"label": "${label}", "strokes": ${strokes}}`,
  );
  const file = write("strokes.jsonl", lines.join("\n"));

  const report = outputOf("score-digits", file);
  assert.match(report, /Accuracy +66\.67% +\(2 of 3\)/);
  assert.match(report, /Non-digits not sure +100\.00%/);
  assert.match(report, /^2 +\. +1( +\.){8}$/m);
  assert.match(report, /#2 2 as 1\s[\s\S]*⣿/);
  assert.match(outputOf("score-digits", file, "--numbers=3"), /Accuracy +0\.00% +\(0 of 1\)/);
});

test("the digit commands name what is wrong, and fail", () => {
  const damaged = write("damaged", "{]");
  assertFails(["train-digits", emptyFolder()], /no file train-images-idx3-ubyte/);
  assertFails(["train-digits", folder, "-o", join(folder, "no/such")], /Cannot write/);
  assertFails(["train-digits", folder, "--validation=1000"], /Cannot hold out 1000 of 1000/);
  assertFails(["train-digits", folder, "--epochs=0"], /--epochs/);
  assertFails(["score-digits", damaged], /Line 1 is not a drawing/);
  assertFails(["score-digits", join(folder, "absent")], /absent/);
  assertFails(["score-digits", folder, "-m", damaged], /model/);
  assertFails(["score-digits", folder, "--numbers=4"], /needs a file of strokes/);
});
