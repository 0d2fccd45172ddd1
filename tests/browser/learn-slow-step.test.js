// The slow step's numbers, as the page shows them, against arithmetic that owes the engine nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { numberIn, openLearn } from "../support/learn-page.js";
import { button } from "../support/views.js";

const sigmoid = (sum) => 1 / (1 + Math.exp(-sum));
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** Walks to the end. Returns, by each stage's title, its lines and how many neurons it lit. */
async function readStages(page) {
  const stages = {};
  for (let number = 1; ; number++) {
    await page.getByText(new RegExp(`^${number} of \\d+$`)).waitFor();
    const lines = await page.locator(".working dl > div").evaluateAll((all) =>
      all.map((line) => ({
        name: line.querySelector("dt").textContent,
        text: line.querySelector("dd").textContent,
        result: line.querySelector("b").textContent,
      })),
    );
    const lit = await page.locator(".neuron.lit").count();
    stages[await page.locator(".walk h2").textContent()] = { lines, lit };
    if (await button(page, "Keep it").isVisible()) return stages;
    await button(page, "Next").click();
  }
}

const resultsOf = ({ lines }) => lines.map(({ result }) => numberIn(result));

/** The page shows four significant digits. */
function assertClose(actual, expected, what, tolerance = 6e-4) {
  assert.equal(actual.length, expected.length, what);
  for (const [at, value] of expected.entries()) {
    const allowed = tolerance * Math.abs(value) + 1e-7;
    assert.ok(Math.abs(actual[at] - value) <= allowed, `${what}: ${actual} is not ${expected}`);
  }
}

// A 2-2-1 network. Each neuron is its two weights and then its bias.
const hidden = [
  [0.15, -0.4, 0.35],
  [0.25, 0.8, -0.2],
];
const output = [0.6, -0.45, 0.1];
const editsOf = (neuron, layer, to) =>
  neuron.map((value, from) => `${layer}:${from === 2 ? "bias" : from}:${to}:${value}`);
const edits = [editsOf(hidden[0], 0, 0), editsOf(hidden[1], 0, 1), editsOf(output, 1, 0)];
const blackboard = `problem=xor&hidden=2&activation=sigmoid&loss=mse&rate=0.7&weights=${edits}`;

/** One step on the row 0 1 → 1. */
function byHand(rule) {
  const x = [0, 1, 1];
  const forward = (hiddenWeights, outputWeights) => {
    const sums = hiddenWeights.map((neuron) => dot(neuron, x));
    const h = [...sums.map(sigmoid), 1];
    return { sums, h, sum: dot(outputWeights, h), o: sigmoid(dot(outputWeights, h)) };
  };
  const { sums, h, sum, o } = forward(hidden, output);
  const error = 1 - o;
  const delta = error * o * (1 - o);
  const errors = [0, 1].map((at) => output[at] * (rule === "classic" ? error : delta));
  const slopes = [0, 1].map((at) => h[at] * (1 - h[at]));
  const deltas = [0, 1].map((at) => errors[at] * slopes[at]);
  const outputChanges = h.map((input) => 0.7 * input * delta);
  const hiddenChanges = deltas.map((own) => x.map((input) => 0.7 * input * own));
  const plus = (values, changes) => values.map((value, at) => value + changes[at]);
  const after = forward(
    hidden.map((neuron, at) => plus(neuron, hiddenChanges[at])),
    plus(output, outputChanges),
  );
  return {
    "The row": [0, 1, 1],
    "Hidden layer: weighted sums": sums,
    "Hidden layer: activation": h.slice(0, 2),
    "Output: weighted sums": [sum],
    "Output: activation": [o],
    "The error": [error],
    "Output: slope and delta": [o * (1 - o), delta],
    "Hidden layer: the error passed back": errors,
    "Hidden layer: slope and delta": [slopes[0], deltas[0], slopes[1], deltas[1]],
    "Output: each weight’s change": outputChanges,
    "Hidden layer: each weight’s change": hiddenChanges.flat(),
    "The loss, before and after": [error ** 2 / 2, (1 - after.o) ** 2 / 2],
  };
}

for (const [rule, words] of Object.entries({
  gradient: "the gradient",
  classic: "the classic rule",
})) {
  test(`every stage matches a blackboard, following ${words}`, async (t) => {
    // The optimiser and the penalty must have no part in it.
    const page = await openLearn(
      t,
      `${blackboard}&rule=${rule}&optimizer=adam&penalty=l2&strength=1`,
    );
    await button(page, "One step, slowly").click();
    await page.getByText(`at rate 0.7, following ${words}`).waitFor();

    const [stages, expected] = [await readStages(page), byHand(rule)];
    assert.deepEqual(Object.keys(stages), Object.keys(expected));
    for (const [title, values] of Object.entries(expected))
      assertClose(resultsOf(stages[title]), values, title);
    assert.deepEqual(
      Object.values(stages).map(({ lit }) => lit),
      [2, 2, 2, 1, 1, 1, 1, 2, 2, 1, 2, 0],
    );
    assert.equal(
      stages["Hidden layer: weighted sums"].lines[0].text,
      "0 × 0.15 + 1 × (−0.4) + 0.35 = −0.05",
    );

    await button(page, "Back").click();
    await page.getByRole("heading", { name: "Hidden layer: each weight’s change" }).waitFor();
    await button(page, "Next").click();
    await button(page, "Keep it").click();
    await page.waitForURL(/row=3/);
    await page.getByLabel("Row", { exact: true }).selectOption("2");
    await page.waitForURL(/row=2/);
    const lossesOf = (all) => resultsOf(all["The loss, before and after"]);
    assert.equal(lossesOf(await readStages(page))[0], lossesOf(stages)[1]);
  });
}

test("through tanh layers and a softmax, each change is the loss's slope times the rate", async (t) => {
  const stages = await readStages(await openLearn(t, "problem=iris&hidden=3,2&rate=0.1&row=7"));
  const row = resultsOf(stages["The row"]);
  const [inputs, targets] = [row.slice(0, 4), row.slice(4)];
  const titles = ["Hidden layer 1", "Hidden layer 2", "Output"];
  const changes = titles.map((title) => stages[`${title}: each weight’s change`]);
  const weights = changes.map(({ lines }) =>
    lines.map(({ text }) => numberIn(/so (\S+) becomes/.exec(text)[1])),
  );

  function loss() {
    let values = inputs;
    for (const [layer, flat] of weights.entries()) {
      const incoming = [...values, 1];
      const sums = Array.from({ length: flat.length / incoming.length }, (_, unit) =>
        dot(incoming, flat.slice(unit * incoming.length)),
      );
      values = layer < 2 ? sums.map(Math.tanh) : sums;
    }
    return Math.log(values.reduce((total, sum) => total + Math.exp(sum), 0)) - dot(values, targets);
  }

  // The weights were read to four digits, and their rounding adds up.
  const tolerance = 0.01;
  assertClose([resultsOf(stages["The loss, before and after"])[0]], [loss()], "loss", tolerance);
  for (const [layer, flat] of weights.entries()) {
    const expected = flat.map((weight, at) => {
      const [above, below] = [1e-5, -1e-5].map((nudge) => {
        flat[at] = weight + nudge;
        return loss();
      });
      flat[at] = weight;
      return (-0.1 * (above - below)) / 2e-5;
    });
    assert.ok(expected.every((change) => Math.abs(change) > 1e-6));
    assertClose(resultsOf(changes[layer]), expected, titles[layer], tolerance);
  }
});
