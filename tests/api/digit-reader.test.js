import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { load } from "inkling-nn";
import { emptyFolder } from "../support/folder.js";
import { readMnist } from "../support/mnist.js";

const nn = await load();
const reader = await nn.loadDigitReader();

/** "0,0 5,5 | 9,9" is a line and a dot. */
const strokesOf = (text) =>
  text.split(" | ").map((stroke) => stroke.split(" ").map((point) => point.split(",").map(Number)));
const curve = (place) => [
  Array.from({ length: 200 }, (_, step) => place((step / 199) * 2 * Math.PI)),
];
const seven = strokesOf("0,0 60,0 20,100");

const tenOutputs = (input) =>
  nn.createModel({
    input,
    layers: [{ type: "dense", units: 10, activation: "softmax" }],
    loss: "crossEntropy",
  });

test("the bundled model reads at least 99.6% of MNIST's test set", () => {
  const { pixels, labels } = readMnist("t10k");
  const outputs = reader.model.predict(Float32Array.from(pixels, (byte) => byte / 255));
  const right = labels.filter((label, row) => {
    const digits = outputs.subarray(row * reader.model.outputSize).subarray(0, 10);
    return digits[label] === Math.max(...digits);
  });
  assert.ok(right.length >= 9960, `${right.length} of 10,000 are right`);
});

test("a reading tells of each digit, from left to right", () => {
  const { text, digits } = reader.read(
    strokesOf("100,0 160,0 120,100 | 12,0 2,60 62,58 | 110,52 160,50 | 48,14 45,100"),
  );
  assert.equal(text, "47");
  assert.deepEqual(
    digits.map(({ digit, sure, strokes }) => ({ digit, sure, strokes })),
    [
      { digit: 4, sure: true, strokes: [1, 3] },
      { digit: 7, sure: true, strokes: [0, 2] },
    ],
  );
  const [{ probabilities, runnerUp, image }] = digits;
  assert.ok(probabilities instanceof Float32Array);
  assert.equal(probabilities.length, 10);
  assert.ok(Math.abs(probabilities.reduce((sum, share) => sum + share) - 1) < 1e-5);
  assert.equal(probabilities.toSorted()[8], probabilities[runnerUp]);
  assert.ok(reader.model.predict(image)[4] > 0.8);
});

test("a digit of several strokes stays one, and digits that touch come apart", () => {
  const drawings = {
    1: "5,25 30,0 30,100 | 0,100 60,100",
    5: "10,5 5,45 35,40 55,58 52,85 28,100 0,90 | 18,2 66,0",
    11: "0,0 0,100 | 30,0 30,100",
    77: "0,0 60,0 20,100 | 58,4 120,2 80,104",
  };
  for (const [text, drawing] of Object.entries(drawings)) {
    assert.equal(reader.read(strokesOf(drawing)).text, text);
  }
});

test("most shapes that it never learned are not sure", () => {
  const shapes = [
    strokesOf("0,0 100,0 | 28,0 22,80 | 72,0 78,80"), // pi
    strokesOf("0,10 5,45 40,60 75,45 80,10 | 40,0 40,100"), // psi
    strokesOf("0,100 0,45 50,0 100,45 100,100 0,100 | 0,45 100,45"), // a house
    strokesOf("0,0 0,80 120,0 120,80 0,0"), // a bow tie
    strokesOf("0,0 0,100 50,100 50,0 50,100 100,100 100,0"), // sha
    strokesOf("0,100 0,70 30,70 30,35 60,35 60,0 100,0"), // stairs
    strokesOf("10,0 70,100 | 38,46 0,100"), // lambda
    curve((t) => [2 * Math.cos(t), Math.sin(2 * t)]), // infinity
    curve((t) => [Math.cos(2 * t) * Math.cos(t), Math.cos(2 * t) * Math.sin(t)]), // a clover
    curve((t) => [Math.sin(3 * t), Math.sin(4 * t)]), // a net
  ];
  const unsure = shapes.filter((shape) => reader.read(shape).digits.every(({ sure }) => !sure));
  assert.ok(unsure.length >= 8, `${unsure.length} of 10 are not sure`);
});

test("no strokes give an empty reading", () => {
  assert.deepEqual(reader.read([]), { text: "", digits: [] });
  assert.deepEqual(reader.read([[], []]), { text: "", digits: [] });
});

test("any finite strokes get a reading with finite numbers", () => {
  const coordinate = fc.oneof(fc.nat(9), fc.double({ noNaN: true, noDefaultInfinity: true }));
  const drawing = fc.array(fc.array(fc.tuple(coordinate, coordinate), { minLength: 1 }), {
    minLength: 1,
  });
  const isSound = ({ probabilities, image }) => [...probabilities, ...image].every(Number.isFinite);
  fc.assert(
    fc.property(drawing, (strokes) => {
      const { text, digits } = reader.read(strokes);
      return text.length > 0 && text.length === digits.length && digits.every(isSound);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("wrong strokes get an error that names the place, and the next call works", () => {
  const dots = (count) => [Array(count).fill([0, 0])];
  const faults = [
    [undefined, /strokes must be an array/],
    [["7"], /strokes\[0\] must be an array of points/],
    [seven[0], /strokes\[0\]\[0\] must be a point/],
    [[[{ x: 0, y: 0 }]], /strokes\[0\]\[0\] must be a point/],
    [[[[0, "1"]]], /strokes\[0\]\[0\] must be a point/],
    [strokesOf("0,0 | 0,0 1,NaN"), /strokes\[1\]\[1\].*not finite/],
    [strokesOf("Infinity,0"), /strokes\[0\]\[0\].*not finite/],
    [dots(100_001), /at most 100,000/],
  ];
  for (const [strokes, message] of faults) assert.throws(() => reader.read(strokes), message);
  assert.equal(reader.read(dots(100_000)).digits.length, 1);
  assert.equal(reader.read(seven).text, "7");
});

test("evidence has a value for each pixel, and checks its argument", () => {
  const [read] = reader.read(seven).digits;
  const evidence = reader.evidence(read);
  assert.equal(evidence.length, 784);
  assert.equal(Math.max(...evidence.map(Math.abs)), 1);
  assert.throws(() => reader.evidence({ ...read, digit: 10 }), /digit must be from 0 to 9/);
  assert.throws(() => reader.evidence({ ...read, image: [1] }), /image must hold 784/);
});

test("a reader takes any model of the right size, also from a URL", async () => {
  const file = join(emptyFolder(), "own.safetensors");
  writeFileSync(file, tenOutputs([784]).save());
  const own = await nn.loadDigitReader(pathToFileURL(file));
  assert.equal(own.model.outputSize, 10);
  assert.equal(own.read(seven).digits[0].notDigit, 0);
  own.dispose();
  assert.throws(() => own.read(seven), /disposed/);

  assert.throws(() => nn.createDigitReader(tenOutputs([4])), /784 inputs/);
  await assert.rejects(nn.loadDigitReader(`${file}.missing`), /own\.safetensors\.missing/);
  await assert.rejects(nn.loadDigitReader(7), /url must be/);
});
