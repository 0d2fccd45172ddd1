import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder } from "../support/folder.js";
import { readMnist } from "../support/mnist.js";
import { inklingCommand, mnistFolder } from "../support/paths.js";

const folder = emptyFolder();
const inkling = (...words) => spawnSync(inklingCommand, words, { cwd: folder, encoding: "utf8" });
const quickly = (...paths) => inkling("reproduce", "--seeds=1", "--mnist-seeds=1", ...paths);

/** Inkling's figure in the row that starts with `experiment`. */
const figure = ({ stdout }, experiment) =>
  Number(stdout.match(new RegExp(`^${experiment}.*? {2,}([\\d.]+)`, "m"))[1]);

function csvRows(part, count) {
  const { pixels, labels } = readMnist(part);
  const row = (i) => [labels[i], ...pixels.subarray(i * 784, (i + 1) * 784)];
  return Array.from({ length: count }, (_, i) => row(i));
}

function write(name, lines, ending = "\n") {
  writeFileSync(join(folder, name), lines.join(ending));
  return name;
}

test("reproduce comes out as the articles did", () => {
  const result = inkling("reproduce", mnistFolder);
  assert.equal(result.status, 0);
  assert.match(result.stderr, /seed 5 of 5/);
  const [mnist, iris, xor] = ["MNIST", "Iris", "XOR"].map((name) => figure(result, name));
  assert.ok(mnist >= 93.5 && mnist <= 95.2, result.stdout);
  assert.ok(iris >= 95, result.stdout);
  assert.ok(xor >= 25 && xor <= 55, result.stdout);
  assert.equal(figure(result, "One neuron"), 0.999937);
});

test("MNIST as CSV gives one result, however it was saved", () => {
  const rows = csvRows("train", 1000);
  const exam = write("test.csv", csvRows("t10k", 200));
  const plain = quickly(write("plain.csv", rows), exam);
  assert.ok(figure(plain, "MNIST") > 70, plain.stdout);

  const header = ["\ufefflabel", ...rows[0].slice(1).map((_, i) => `pixel${i}`)];
  const lines = [header, ...rows].map((row) => row.join(";"));
  assert.equal(quickly(write("excel.csv", lines, "\r\n"), exam).stdout, plain.stdout);
});

test("a mistake gets its cause and a code that is not zero", () => {
  const rows = csvRows("train", 5);
  rows[3][9] = 300;
  for (const [result, cause] of [
    [inkling(), /subcommand is required/],
    [inkling("reproduce", "--seeds", "0"), /--seeds/],
    [quickly("nowhere"), /nowhere/],
    [quickly(write("narrow.csv", ["1,2,3", "4,5,6"]), "narrow.csv"), /narrow.csv.* 3 columns/],
    [quickly(write("bright.csv", rows), "bright.csv"), /Row 4, column 10/],
  ]) {
    assert.ok(result.status > 0);
    assert.match(result.stderr, cause);
  }
});

test("--help lists the commands", () => {
  const { status, stdout } = inkling("--help");
  assert.equal(status, 0);
  assert.match(stdout, /reproduce.*train-digits.*score-digits/s);
});
