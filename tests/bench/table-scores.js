// node tests/bench/table-scores.js <file> [target] [classify|regress]
// The mean score of fit's model over twenty fixed splits of a file that has one row a line.

import { readFileSync } from "node:fs";
import { load } from "inkling-nn";

const [file, target, task] = process.argv.slice(2);
const nn = await load();
const text = readFileSync(file, "utf8");
const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
const header = (await nn.readTable(text)).hasHeader ? [lines.shift()] : [];

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function scoreOf(model, table) {
  const predicted = model.predictTable(table);
  if (model.task === "classify") {
    const { labels, codes } = table.categories(model.target);
    return mean(predicted.map((label, row) => Number(label === labels[codes[row]])));
  }
  const actual = Array.from(table.numbers(model.target));
  const middle = mean(actual);
  const error = (guessOf) => mean(actual.map((value, row) => (value - guessOf(row)) ** 2));
  return 1 - error((row) => predicted[row]) / error(() => middle);
}

const scores = [];
for (let split = 1; split <= 20; split++) {
  const [training, testing] = [[...header], [...header]];
  let state = 7919 * split;
  for (const line of lines) {
    state = (Math.imul(1664525, state) + 1013904223) >>> 0;
    (state / 2 ** 32 >= 0.8 ? testing : training).push(line);
  }
  const table = await nn.readTable(training.join("\n"));
  const { model } = await nn.fit(table, { target, task, seed: split });
  scores.push(scoreOf(model, await nn.readTable(testing.join("\n"))));
}
console.log(`${file}: ${mean(scores).toFixed(3)}`);
