// Valid files for the fuzzers to start from.

import { load } from "inkling-nn";

const rows = ["1.5,red,yes", "2,blue,no", "3,red,yes", ",blue,no", "5.25,red,yes", "6,,no"];
const plain = ["size,colour,sold", ...rows].join("\n");

const tables = [
  plain,
  'Sales 2024;;\r\n\r\nid;price;note\r\n1;"1.234,50 €";"a ""b""\r\nc"\r\n2;4,2;NA\r\nTotal;9;\r\n',
  '# made by hand\n18.0   8  ?\t"a b"\n15.0   8  -999\t"c"\n1e3  .5  -999  d\n',
  "\ufeffdate\tshare\tcost\n2024-01-02\t12 %\t($1,200)\n3 May 2024\t7%\t$12\n\tn/a\t1'000\n",
  "| a | a |\n|---|---|\n| Größe | 1 kg |\n| 大 | −2 kg |\n",
];

async function models() {
  const nn = await load();
  const layers = [
    { type: "conv", filters: 2, kernel: 2, padding: "same" },
    { type: "batchNorm", activation: "relu" },
    { type: "maxPool", size: 2 },
    { type: "dropout", rate: 0.5 },
    { type: "dense", units: 2, activation: "softmax" },
  ];
  const { model } = await nn.fit(await nn.readTable(plain), { seed: 1 });
  const small = { input: [model.inputSize], layers: layers.slice(-1), seed: 1 };
  return [
    nn.createModel({ input: [4, 4, 1], layers, seed: 1 }).save(),
    withMetadata(nn.createModel(small).save(), { "metadata.table": model.metadata.table }),
  ];
}

function withMetadata(file, metadata) {
  const end = 8 + Number(Buffer.from(file).readBigUInt64LE());
  const header = JSON.parse(Buffer.from(file.subarray(8, end)));
  Object.assign(header.__metadata__, metadata);
  const text = Buffer.from(JSON.stringify(header));
  const length = Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer);
  return Buffer.concat([length, text, file.subarray(end)]);
}

export const seeds = {
  table: () => tables,
  fit: () => [plain, `${plain}\fsize,colour\n1,=red`, "1 2e30\n2 3\n3 5\n4 1\n5 9\n6 -7\f3"],
  idx: () => [Uint8Array.of(0, 0, 8, 2, 0, 0, 0, 1, 0, 0, 0, 2, 7, 9)],
  model: models,
};
