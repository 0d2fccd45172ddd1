import { figure, inPage, printHeader, printRow } from "../report.js";
import { flopsPerRow, workloads } from "../workloads.js";

const peers = {
  "jax-js": "jaxJs",
  ConvNetJS: "convNetJs",
  "TF.js": "tensorFlowJs",
  "brain.js": "brainJs",
};

/** brain.js has neither softmax, batches nor convolutions. */
const canRun = (peer, name) => peer !== "brain.js" || name === "classic";

export default async function ({ open, wanted }) {
  printHeader("Rows a second", "Inkling", ...Object.keys(peers), "Ratio", "GFLOPS");
  const rows = [...Object.keys(workloads).map((name) => [name, 1]), ["wide", 2]];
  for (const [name, threads] of rows.filter(([name]) => wanted(name))) {
    const workload = workloads[name];
    const isolated = threads > 1; // which is what gives the peers threads too
    const ours = await inPage(
      open,
      { isolated, file: "inkling.js", name: "train" },
      { workload, threads },
    );
    const theirs = [];
    for (const [peer, run] of Object.entries(peers)) {
      const call = { isolated, file: "peers.js", name: run };
      theirs.push(canRun(peer, name) ? await inPage(open, call, workload) : 0);
    }
    printRow(
      isolated ? `${name}, two threads` : name,
      figure(ours),
      ...theirs.map((rate) => (rate ? figure(rate) : "–")),
      `${figure(ours / Math.max(...theirs))}×`,
      figure((ours * flopsPerRow(workload)) / 1e9),
    );
  }
}
