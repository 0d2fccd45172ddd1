import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";
import { downloadFrom, modelIsKept, pickFileWith } from "../support/files.js";
import {
  epochOf,
  figure,
  flatOut,
  followLink,
  numberIn,
  openLearn,
  trainToEnd,
  verdictOf,
} from "../support/learn-page.js";
import { until } from "../support/page.js";
import { button, outputShows } from "../support/views.js";

/** For each problem: typed inputs, and the answer that its definition gives them. */
const questions = {
  neuron: [{ A: 1, B: 0, C: 0 }, /^1$/],
  xor: [{ A: 1, B: 1 }, /^0$/],
  iris: [
    { "sepal length": 5, "sepal width": 3.4, "petal length": 1.5, "petal width": 0.2 },
    /setosa/,
  ],
  sine: [{ x: -0.58 }, /^−0\.5/],
  blobs: [{ x: -0.4, y: -0.4 }, /orange/],
  circle: [{ x: 0, y: 0.1 }, /orange/],
  quadrants: [{ x: -0.5, y: 0.5 }, /blue/],
  three: [{ x: 0.28, y: -0.41 }, /green/],
  spiral: [{ x: 0, y: -0.53 }, /orange/],
  surface: [{ x: -0.4, y: 0 }, /^−0\.[56]/],
};

const field = (page, name) => page.getByLabel(name, { exact: true });

test("every problem trains until it is solved, and answers typed inputs", async (t) => {
  const page = await openLearn(t, "");
  assert.equal(await page.getByRole("group", { name: "Problem" }).getByRole("radio").count(), 10);
  for (const [problem, [inputs, answer]] of Object.entries(questions)) {
    await t.test(problem, async () => {
      await followLink(page, `problem=${problem}&${flatOut}`);
      assert.match(await trainToEnd(page), /Solved in \d+ epochs/);
      if (/sine|surface/.test(problem)) assert.ok(numberIn(await figure(page, "R²")) > 0.99);
      else assert.ok(numberIn(await figure(page, "Accuracy")) >= 96);
      for (const [name, value] of Object.entries(inputs)) await field(page, name).fill(`${value}`);
      await outputShows(page, "Answer", answer);
    });
  }
});

test("nothing trains until asked; then it steps, pauses and resets", async (t) => {
  const page = await openLearn(t, "problem=xor&speed=1");
  const truthTable = () => page.getByRole("table", { name: "Truth table" }).textContent();
  const atStart = await truthTable();
  assert.equal(await epochOf(page), 0);

  await button(page, "Step").click();
  await outputShows(page, "Epoch", /^1$/);
  assert.notEqual(await truthTable(), atStart);

  await button(page, "Train").click();
  await until(async () => (await epochOf(page)) > 2);
  await button(page, "Pause").click();
  /** A typed row's answer comes from the worker, with the epoch that it has reached. */
  async function epochAfterAsking(a, row) {
    await field(page, "A").fill(a);
    const listed = page.locator(".truth-table tbody b").nth(row);
    const gap = async () => (await figure(page, "Output")) - (await listed.textContent());
    await until(async () => Math.abs(await gap()) < 0.001);
    return epochOf(page);
  }
  const paused = await epochAfterAsking("0", 0);
  await page.waitForTimeout(1100);
  assert.equal(await epochAfterAsking("1", 2), paused);

  await button(page, "Reset").click();
  await outputShows(page, "Epoch", /^0$/);
  assert.equal(await truthTable(), atStart);
});

test("some settings apply while it runs, and a new shape starts afresh", async (t) => {
  const page = await openLearn(t, "problem=spiral&speed=1&rate=0.000001");
  await button(page, "Settings").click();
  await button(page, "Train").click();
  await until(async () => (await epochOf(page)) > 0);
  await field(page, "Learning rate").fill("0.01");
  await field(page, "Batch size").fill("15");
  await field(page, "Speed").fill("5");
  assert.match(await verdictOf(page), /Solved/);

  await button(page, "Remove layer 3").click();
  await button(page, "Add a neuron to layer 1").click();
  await field(page, "x·y").check();
  await outputShows(page, "Epoch", /^0$/);
  const lines = () =>
    page.locator(".wire").evaluateAll((all) =>
      all
        .map((wire) => wire.getAttribute("d"))
        .join("")
        .match(/M/g),
    );
  await until(async () => (await lines()).length === 3 * 11 + 11 * 10 + 10);
});

test("the curves show their values on hover, and Iris rings its mistakes", async (t) => {
  const page = await openLearn(t, `problem=iris&${flatOut}`);
  await trainToEnd(page);
  const values = async () =>
    (await page.locator(".loss-chart .legend b").allTextContents()).map(numberIn);
  const [lastEpoch, lastTraining, lastTest] = await values();
  await page.getByRole("img", { name: "Loss by epoch" }).hover({ position: { x: 50, y: 80 } });
  const [epoch, training, held] = await values();
  assert.ok(epoch < lastEpoch && training > lastTraining && held > lastTest);

  const sum = async (cells) =>
    (await page.locator(cells).allTextContents()).reduce(
      (total, count) => total + Number(count),
      0,
    );
  const wrong = await sum(".confusion .wrong");
  assert.equal((await sum(".confusion .right")) + wrong, 50);
  assert.equal(numberIn(await figure(page, "Accuracy")), 100 - 2 * wrong);
  const rings = (await page.locator(".marks.mistake").getAttribute("d")).match(/M/g).length;
  assert.ok(rings >= wrong && rings < 10);

  await field(page, "Up").selectOption("sepal width");
  await page
    .getByRole("img", { name: /The flowers/ })
    .getByText("sepal width")
    .waitFor();
});

test("the article's recipe gives the article's neuron, and says why XOR sticks", async (t) => {
  const page = await openLearn(t, `problem=neuron&${flatOut}`);
  await field(page, "The article’s recipe").check();
  assert.match(await trainToEnd(page), /10,000 epochs/);
  assert.equal(await figure(page, "The article"), "0.999937");
  assert.equal(await figure(page, "This network"), "0.999937");
  assert.deepEqual(await page.locator(".weight").allTextContents(), ["9.67", "−0.209", "−4.63"]);

  await followLink(page, `problem=xor&seed=1&article=on&${flatOut}`);
  assert.match(await trainToEnd(page), /Stuck after 2,000 epochs. Without biases/);
  await button(page, "Try it with biases").click();
  await page.getByText("It gets every one of the rows right").waitFor();
});

test("a weight is read by pointing at it, and edited", async (t) => {
  const page = await openLearn(t, "problem=blobs&hidden=1,1,1,1&weights=2:0:0:-2.5");
  const diagram = page.getByRole("img", { name: "The network’s weights" });
  await diagram.hover();
  assert.equal(await page.locator(".weight").textContent(), "−2.5");
  assert.equal(await page.locator(".wire.pointed-at.negative").count(), 1);

  const output = await figure(page, "Output");
  await diagram.click();
  await field(page, "From h2.1").fill("3");
  await page.locator(".wire.positive:not(.dim)").waitFor({ state: "attached" });
  assert.notEqual(await figure(page, "Output"), output);
});

test("a run that no longer improves stops, and says why", async (t) => {
  const page = await openLearn(t, `problem=xor&hidden=none&${flatOut}`);
  assert.match(await trainToEnd(page), /no longer improves.*straight line/);
});

test("a learning rate that is far too high ends in an explanation, not in NaN", async (t) => {
  const page = await openLearn(t, "");
  for (const link of [
    "xor",
    "sine&optimizer=sgd",
    "three&activation=relu&optimizer=momentum",
    "surface&optimizer=sgd",
  ]) {
    await followLink(page, `problem=${link}&rate=1000000&${flatOut}`);
    assert.match(await trainToEnd(page), /the learning rate is too high/);
    assert.doesNotMatch(await page.content(), /NaN|Infinity/);
  }
  await page.getByRole("button", { name: /^Start again at/ }).click();
  await page.getByText("Solved in").waitFor();

  // A lower rate that is typed in starts afresh too.
  await followLink(page, `problem=xor&rate=10000&${flatOut}`);
  await trainToEnd(page);
  await button(page, "Settings").click();
  await field(page, "Learning rate").fill("0.5");
  await outputShows(page, "Epoch", /^0$/);
  assert.match(await trainToEnd(page), /Solved/);
});

test("training goes on under another view, and the network outlives a reload", async (t) => {
  const page = await openLearn(t, "problem=iris&seed=3&speed=4");
  await button(page, "Train").click();
  await page.getByRole("link", { name: "Draw", exact: true }).click();
  await modelIsKept(page, "learn");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  assert.match(await verdictOf(page), /Solved/);
  const outputs = () => page.getByRole("list", { name: "Outputs" }).textContent();
  const trained = [await epochOf(page), await outputs()];

  await modelIsKept(page, "learn");
  await page.reload();
  await page.getByText("Paused").waitFor();
  assert.deepEqual([await epochOf(page), await outputs()], trained);
});

test("a downloaded network works in the library, and opens again with its problem", async (t) => {
  const page = await openLearn(t, `problem=xor&hidden=4,3&${flatOut}`);
  await trainToEnd(page);
  await page.getByText("Share it or keep it").click();
  const file = await downloadFrom(page, button(page, "Download model"));
  const outputs = (await load()).loadModel(file).predict([0, 0, 0, 1, 1, 0, 1, 1]);
  assert.deepEqual([...outputs].map(Math.round), [0, 1, 1, 0]);

  await followLink(page, "problem=sine");
  await pickFileWith(page, button(page, "Open a model"), "cut.safetensors", file.subarray(0, 90));
  await page.getByText("cut.safetensors could not be opened").waitFor();
  await pickFileWith(page, button(page, "Open a model"), "xor.safetensors", file);
  await outputShows(page, "Accuracy", "100%");
  await page.waitForURL(/problem=xor.*hidden=4,3/);
});
