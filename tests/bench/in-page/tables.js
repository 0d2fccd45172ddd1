import { load } from "../../../dist/lib/index.js";
import { mnistRows } from "./data.js";
import { loadScript } from "./timing.js";

let state = 1;
function random() {
  state = (state * 16807) % 2147483647;
  return state / 2147483647;
}

function fileOf(rows, cellsOf) {
  const parts = [];
  for (let first = 0; first < rows; first += 1000) {
    const count = Math.min(1000, rows - first);
    parts.push(Array.from({ length: count }, (_, i) => `${cellsOf(first + i).join()}\n`).join(""));
  }
  return new Blob(parts);
}

async function mnist(rows) {
  const { pixels, labels } = await mnistRows(rows);
  return fileOf(rows, (row) => [labels[row], pixels.subarray(row * 784, (row + 1) * 784)]);
}

function decimals(rows) {
  return fileOf(rows, () => {
    const [a, b, c] = [random() * 100, random() * 2 - 1, random() * 1e4];
    return [a.toFixed(2), b.toFixed(6), c.toFixed(3), random(), (a * b + random()).toFixed(4)];
  });
}

function orders(rows) {
  const towns = ["Zürich", "Lyon", "Oslo", '"Portland, Oregon"', "NA", "Kraków"];
  return fileOf(rows, (row) => {
    const [town, price] = [Math.floor(random() * 6), random() * 500];
    const day = new Date(1.6e12 + random() * 1e11).toISOString().slice(0, 10);
    const sold = price + random() * 100 < 150 + 50 * town ? "yes" : "no";
    return [`A${row}`, day, towns[town], `$${price.toFixed(2)}`, Math.floor(random() * 40), sold];
  });
}

const files = { mnist, decimals, orders };

async function seconds(work) {
  const start = performance.now();
  const result = await work();
  return [(performance.now() - start) / 1000, result];
}

/** One reading each, as a visitor would meet it. Papa Parse streams, and keeps no rows. */
export async function read({ name, rows }) {
  const file = await files[name](rows);
  await file.slice(-1).text();
  const nn = await load({ threads: 1 });
  const [inkling, table] = await seconds(() => nn.readTable(file));

  await loadScript("papaparse/papaparse.min.js");
  let parsed = 0;
  const chunk = ({ data }) => {
    parsed += data.length;
  };
  const options = { dynamicTyping: true, skipEmptyLines: true, chunkSize: 2 ** 20, chunk };
  const [papa] = await seconds(
    () => new Promise((complete) => globalThis.Papa.parse(file, { ...options, complete })),
  );
  if (parsed !== rows || table.rows !== rows) throw new Error(`Read ${parsed} and ${table.rows}.`);
  const memory = nn.memoryBytes / (rows * table.columns.length * 4);
  return { megabytes: file.size / 1e6, inkling, papa, memory };
}

export async function fit({ name, rows, threads }) {
  const file = await files[name](rows);
  const nn = await load({ threads });
  const table = await nn.readTable(file);
  const [fitting, { model, score }] = await seconds(() => nn.fit(table, { seed: 1 }));
  const [predicting] = await seconds(() => model.predictCsv(file));
  return { fitting, predicting, score };
}
