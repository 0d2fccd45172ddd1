import { load } from "../../../dist/lib/index.js";
import { files } from "./table-files.js";
import { loadScript } from "./timing.js";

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
