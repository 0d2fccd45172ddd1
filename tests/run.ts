// npm test [-- stage...]
// Runs every stage, or those named. A failure stops the run.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { jobs, nativeProject, wasmProject } from "../wasm/toolchain/cmake.ts";
import { allBuilds } from "../wasm/toolchain/library.ts";
import { fail, root, run } from "../wasm/toolchain/shell.ts";
import { chromiumPath } from "./support/chromium.js";

const find = (pattern: string): string[] => globSync(pattern, { cwd: root }).sort();

function nodeTests(folder: string, concurrency = jobs): void {
  const files = find(`tests/${folder}/*.test.js`);
  if (files.length === 0) fail(`There are no tests in tests/${folder}.`);
  run("node", ["--test", "--test-reporter=spec", `--test-concurrency=${concurrency}`, ...files]);
}

/** GCC 12's sanitizers crash at random where Linux spreads addresses widely, so that is turned off. */
function runSanitized(program: string, args: string[]): void {
  const canFixAddresses = spawnSync("setarch", ["-R", "true"]).status === 0;
  if (canFixAddresses) run("setarch", ["-R", program, ...args]);
  else run(program, args);
}

const stages: Record<string, () => void> = {
  build() {
    run("tsx", ["wasm/toolchain/build.ts"]);
    nativeProject("release").build("inkling");
  },
  lint() {
    run("npm", ["run", "--silent", "types"]);
    run("npm", ["run", "--silent", "lint"]);
  },
  unit() {
    const { folder, build } = nativeProject("asan");
    build();
    const options = ["--output-on-failure", "--no-tests=error", "--parallel", String(jobs)];
    runSanitized("ctest", ["--test-dir", folder, ...options]);
  },
  races() {
    const tests = find("tests/unit/*_test.cpp")
      .filter((file) => readFileSync(join(root, file), "utf8").includes("[threads]"))
      .map((file) => basename(file, ".cpp"));
    if (tests.length === 0) fail("No unit test is tagged [threads].");
    const { folder, build } = nativeProject("tsan");
    build(...tests);
    for (const test of tests) runSanitized(join(folder, test), ["[threads]"]);
  },
  kernels() {
    wasmProject({ withTests: true }).build(...allBuilds.map((name) => `${name}_kernel_tests`));
    nodeTests("wasm");
  },
  api: () => nodeTests("api"),
  // A browser keeps two cores busy by itself.
  browser: () => nodeTests("browser", Math.ceil(jobs / 2)),
  // Packing rewrites dist/lib, which the other files here read.
  package: () => nodeTests("package", 1),
};

// Found or installed first, so that its absence does not show only after a long build.
console.log(`Testing with ${chromiumPath()}`);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
for (const name of chosen) {
  const stage = stages[name] ?? fail(`The stages are: ${Object.keys(stages).join(", ")}.`);
  console.log(`\n== ${name}`);
  const start = performance.now();
  stage();
  console.log(`== ${name} passed in ${Math.round((performance.now() - start) / 1000)} s`);
}
