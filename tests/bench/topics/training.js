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
    const timeOurs = () =>
      inPage(open, { isolated, file: "inkling.js", name: "train" }, { workload, threads });
    const timePeer = ([peer, run]) =>
      canRun(peer, name) ? inPage(open, { isolated, file: "peers.js", name: run }, workload) : 0;
    let ours = await timeOurs();
    const theirs = [];
    for (const peer of Object.entries(peers)) theirs.push(await timePeer(peer));
    // A busy machine only ever slows a run, so the two that make the ratio keep their best of three.
    const fastest = theirs.indexOf(Math.max(...theirs));
    for (let round = 0; round < 2; round++) {
      ours = Math.max(ours, await timeOurs());
      theirs[fastest] = Math.max(theirs[fastest], await timePeer(Object.entries(peers)[fastest]));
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
