import { figure, inPage, printHeader, printRow } from "../report.js";
import { workloads } from "../workloads.js";

const cases = {
  "the bundled digit model": { workload: workloads.cnn, bundled: true },
  "mlp (784-128-10)": { workload: workloads.mlp },
  "tiny (2-8-8-2)": { workload: workloads.tiny },
  "wide (256-512-512-10)": { workload: workloads.wide },
  cnn: { workload: workloads.cnn },
};

export default async function ({ open, wanted }) {
  printHeader("Microseconds for one row, on one thread", "Inkling", "onnxruntime-web", "Ratio");
  for (const [name, options] of Object.entries(cases).filter(([name]) => wanted(name))) {
    const call = { file: "one-prediction.js", name: "onePrediction" };
    const [ours, theirs] = await inPage(open, call, options);
    printRow(name, figure(ours), figure(theirs), `${figure(theirs / ours)}×`);
  }
}
