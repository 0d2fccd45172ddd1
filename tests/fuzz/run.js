// node tests/fuzz/run.js table|fit|idx|model [seconds]
// Builds one libFuzzer target under the sanitizers and runs it, for ten minutes by default. It needs
// the built library, and a recent Clang as `clang++` or in CXX. Finds are saved in build/fuzz.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/paths.js";
import { seeds } from "./seeds.js";

const [target, seconds = "600"] = process.argv.slice(2);
if (!Object.hasOwn(seeds, target)) throw new Error(`The targets are ${Object.keys(seeds)}.`);

const folder = join(root, "build/fuzz");
const corpus = join(folder, `${target}-corpus`);
mkdirSync(corpus, { recursive: true });
for (const [index, seed] of (await seeds[target]()).entries()) {
  writeFileSync(join(corpus, `seed-${index}`), seed);
}

const options = { cwd: folder, stdio: "inherit", env: { CXX: "clang++", ...process.env } };
execFileSync("cmake", [import.meta.dirname], options);
execFileSync("cmake", ["--build", ".", "--target", target], options);
const limits = [`-max_total_time=${seconds}`, "-timeout=60", "-malloc_limit_mb=256"];
execFileSync(join(folder, target), [corpus, ...limits, "-print_final_stats=1"], options);
