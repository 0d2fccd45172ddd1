// Inkling against itself: every build, on the five workloads and on awkward variations.

import { execFileSync } from "node:child_process";
import { mnistFolder, root } from "../../support/paths.js";
import { predict, train, trainRowByRow } from "../in-page/inkling.js";
import { figure, inPage, printHeader, printRow } from "../report.js";
import { flopsPerRow, variations, workloads } from "../workloads.js";

const inNode = { train, predict, trainRowByRow };
const builds = { simd: 1, relaxed: 1, threads: 2 };
const { classic, mlp, cnn, tiny } = workloads;
const xor = {
  ...tiny,
  layers: [{ units: 5 }, { units: 1 }].map((l) => ({ type: "dense", ...l })),
  loss: "mse",
};

const cases = [
  ...Object.entries({ ...workloads, ...variations }).map(([label, workload]) => [
    label,
    "train",
    { workload },
  ]),
  ["NeuralNetwork.train, 784-100-10", "trainRowByRow", { workload: classic }],
  ["the same on plain arrays", "trainRowByRow", { workload: classic, plain: true }],
  ["NeuralNetwork.train, 2-5-1", "trainRowByRow", { workload: xor, plain: true }],
  ...Object.entries({ mlp, cnn }).flatMap(([name, workload]) => [
    [`predict ${name}, 1 row`, "predict", { workload, batch: 1 }],
    [
      `predict ${name}, 10,000 rows`,
      "predict",
      { workload: { ...workload, rows: 10_000 }, batch: 10_000 },
    ],
  ]),
];

function trainNatively(workload) {
  const { input, layers, loss, optimizer, learningRate, batchSize, rows, data } = workload;
  const { stepsBefore = 0, scaling = [1 / 255, 0] } = workload;
  const settings = [
    { input, layers, loss },
    { optimizer, learningRate, batchSize },
  ];
  const words = [...settings.map((json) => JSON.stringify(json)), rows, stepsBefore];
  if (data === "mnist") words.push(mnistFolder, ...scaling);
  return Number(execFileSync(`${root}build/release/train_rate`, words.map(String)));
}

export default async function ({ open, wanted }) {
  execFileSync("npm", ["run", "native", "--", "train_rate"], { cwd: root });
  printHeader(
    "Rows a second",
    "Node",
    "simd",
    "relaxed",
    "threads (2)",
    "native",
    "GFLOPS, relaxed",
  );
  for (const [label, name, options] of cases.filter(([label]) => wanted(label))) {
    const rates = [await inNode[name](options)];
    for (const [build, threads] of Object.entries(builds)) {
      const call = { isolated: threads > 1, file: "inkling.js", name };
      rates.push(await inPage(open, call, { ...options, build, threads }));
    }
    const gflops = name === "train" ? figure((rates[2] * flopsPerRow(options.workload)) / 1e9) : "";
    const hasNative = name === "train" && !options.workload.asFloats;
    const native = hasNative ? figure(trainNatively(options.workload)) : "";
    printRow(label, ...rates.map(figure), native, gflops);
  }
}
