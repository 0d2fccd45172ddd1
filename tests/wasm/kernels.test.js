import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openSite } from "../support/page.js";
import { root } from "../support/paths.js";

const folder = join(root, "build/wasm");

/** Runs in Node or in a page, and returns what Catch2 prints. */
async function runCatch({ script, wasmBinary }) {
  const lines = [];
  const { default: start } = await import(script);
  const module = await start({ wasmBinary, workerCount: 3, print: (line) => lines.push(line) });
  module.callMain(["--use-colour", "no"]);
  return lines.join("\n");
}

const allPassed = /All tests passed \([1-9]\d* assertions/;

test("the simd build's kernels agree with the plain ones", async () => {
  const script = pathToFileURL(join(folder, "simd_kernel_tests.js")).href;
  const wasmBinary = await readFile(join(folder, "simd_kernel_tests.wasm"));
  assert.match(await runCatch({ script, wasmBinary }), allPassed);
});

// Node 20 has no relaxed SIMD.
for (const build of ["relaxed", "threads"]) {
  test(`the ${build} build's kernels agree with the plain ones`, async (t) => {
    const page = await openSite(t, folder, "blank.html", { isolated: true });
    const script = new URL(`${build}_kernel_tests.js`, page.url()).href;
    assert.match(await page.evaluate(runCatch, { script }), allPassed);
  });
}
