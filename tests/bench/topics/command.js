// The native command, from its start to its end.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inklingCommand, root } from "../../support/paths.js";
import { figure, printHeader, printRow } from "../report.js";

const commands = {
  reproduce: [],
  "score-digits": [],
  "train-digits --epochs 1": ["--output", join(tmpdir(), "inkling-bench.safetensors")],
};

function secondsOf(words) {
  const start = performance.now();
  execFileSync(inklingCommand, words, { cwd: root, stdio: "ignore" });
  return (performance.now() - start) / 1000;
}

export default function ({ wanted }) {
  execFileSync("npm", ["run", "native", "--", "inkling"], { cwd: root });
  printHeader("Seconds", "One thread", "Two threads");
  for (const [command, more] of Object.entries(commands).filter(([name]) => wanted(name))) {
    const timeOn = (threads) => secondsOf([...command.split(" "), ...more, "--threads", threads]);
    printRow(`\`inkling ${command}\``, figure(timeOn("1")), figure(timeOn("2")));
  }
}
