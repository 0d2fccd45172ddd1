import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "inkling-nn";
import { randomFrom, tableText } from "../support/tables.js";

const nn = await load();
const fit = async (text, options) => nn.fit(await nn.readTable(text), { seed: 1, ...options });
const iris = readFileSync(new URL("../../core/data/iris.csv", import.meta.url));

test("Iris is cross-validated, and a seed gives the same model", async () => {
  const { model, confusion, ...report } = await fit(iris);
  assert.ok(report.score > 0.93 && report.score < 0.99, `${report.score}`);
  assert.deepEqual([report.target, report.task, report.folds], ["species", "classify", 5]);
  assert.ok(Math.abs(report.baseline - 1 / 3) < 1e-9);
  assert.deepEqual(confusion.counts[0], [50, 0, 0]);
  assert.match(report.importances[0].name, /petal/);
  assert.deepEqual((await fit(iris)).model.save(), model.save());
  assert.notDeepEqual((await fit(iris, { seed: 2 })).model.save(), model.save());
});

test("a regression answers in the target's own units, at any scale", async () => {
  for (const scale of [1e-12, 1, 1e20]) {
    const random = randomFrom(1);
    const text = tableText("x,z,y", 200, () => {
      const x = random() * 6;
      return [x * scale, random(), (100 + Math.sin(x)) * scale];
    });
    const { model, score, errors, baseline, baselineGuess } = await fit(text);
    assert.ok(score > 0.98, `${score} at ${scale}`);
    assert.equal(baseline, 0);
    assert.ok(Math.abs(baselineGuess / scale - 100) < 0.2 && errors.mean / scale < 0.06);
    const { value } = model.predictRow({ x: 1.57 * scale, z: 0.5 });
    assert.ok(Math.abs(value / scale - 101) < 0.1);
  }
});

test("noise gets no credit, even where each row comes five times", async () => {
  const text = tableText("id,a,b,c,d,y", 1000, (row) => {
    const random = randomFrom(row % 200);
    return [row, random(), random(), random(), random(), random() < 0.5 ? "p" : "q"];
  });
  const { score, notices } = await fit(text);
  assert.ok(score < 0.62, `${score}`);
  assert.match(notices.join(), /800 repeated rows/);
});

test("where few different rows are possible, repeats are separate observations", async () => {
  const text = tableText("a,b,y", 100, (row) => [row & 1, (row >> 1) & 1, (row ^ (row >> 1)) & 1]);
  const { score, task, notices } = await fit(text);
  assert.deepEqual([score, task], [1, "classify"]);
  assert.match(notices.join(), /separate observations/);
  const lookUp = tableText("state,region", 400, (row) => [`s${row % 50}x`, (row % 50) % 3]);
  assert.equal((await fit(lookUp)).score, 1);
});

test("a gap can be the signal, and rows without a target are counted and left out", async () => {
  const random = randomFrom(2);
  const text = tableText("a,b,y", 120, (row) => [
    row % 3 === 0 ? "NA" : random(),
    random(),
    row < 10 ? "" : row % 3 === 0,
  ]);
  const { score, rowsUsed, rowsWithoutTarget, giveaway } = await fit(text);
  assert.deepEqual([score, rowsUsed, rowsWithoutTarget], [1, 110, 10]);
  assert.deepEqual(giveaway, { name: "a", score: 1 });
});

test("a field says whether its column was mostly gaps", async () => {
  const text = tableText("full,rare,note,y", 40, (row) =>
    row % 4 ? [row / 8, "", "", row % 2] : [row / 8, row / 16, "ab"[(row / 4) % 2], 0],
  );
  const { fields } = (await fit(text)).model;
  assert.deepEqual(
    fields.map((field) => field.mostlyGaps),
    [false, true, true],
  );
});

test("a large table holds one part out", async () => {
  const random = randomFrom(3);
  const text = tableText("a,b,y", 5500, () => {
    const [a, b] = [random() - 0.5, random() - 0.5];
    return [a, b, Math.hypot(a, b) < 0.4 ? "in" : "out"];
  });
  const { score, folds, rowsScored } = await fit(text);
  assert.deepEqual([folds, rowsScored], [1, 1100]);
  assert.ok(score > 0.98, `${score}`);
});

test("columns, kinds and the task can be chosen", async () => {
  const text = tableText("id,code,x,stars", 60, (row) => [row, row % 3, (row % 7) / 2, row % 3]);
  const fieldsOf = async (options) =>
    (await fit(text, options)).model.fields.map(({ name, kind }) => `${name} ${kind}`);
  assert.deepEqual(await fieldsOf({}), ["code number", "x number"]);
  assert.deepEqual(await fieldsOf({ columns: ["id"] }), ["id number"]);
  assert.deepEqual(await fieldsOf({ kinds: { code: "category", x: "ignored" } }), [
    "code category",
  ]);
  assert.deepEqual((await fit(text)).model.labels, ["0", "1", "2"]);
  assert.equal((await fit(text, { task: "regress" })).model.task, "regress");
});

test("what cannot be learned is refused with the cause", async () => {
  const text = tableText("x,same,kind", 20, (row) => [row / 4, 1, "ab"[row % 2]]);
  const refusals = [
    [{ target: "colour" }, /no column named "colour"/],
    [{ target: "same" }, /only one value/],
    [{ task: "regress" }, /"kind" holds no numbers/],
    [{ columns: [] }, /No column is left/],
    [{ target: "x", kinds: { kind: "number" } }, /"kind" holds no numbers/],
    [{ task: "guess" }, /task must be/],
    [{ kinds: { x: "date" } }, /kind of "x" must be/],
    [{ columns: "x" }, /columns must be/],
    [{ seed: -1 }, /seed must be/],
  ];
  for (const [options, message] of refusals) await assert.rejects(fit(text, options), message);
  await assert.rejects(fit("x,y\n1.5,a\n2.5,b\n"), /at least 5 rows/);
  await assert.rejects(nn.fit(text), /table must come from readTable/);
});

test("fitting reports rising progress, outlives its table and can be cancelled", async () => {
  const table = await nn.readTable(iris);
  const controller = new AbortController();
  const cancelled = nn.fit(table, controller);
  const shares = [];
  const fitting = nn.fit(table, { onProgress: (share) => shares.push(share) });
  controller.abort();
  table.dispose();
  await assert.rejects(cancelled, { name: "AbortError" });
  assert.ok((await fitting).score > 0.9);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
  assert.equal(shares.at(-1), 1);
});
