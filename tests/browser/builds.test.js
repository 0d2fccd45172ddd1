import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder } from "../support/folder.js";
import { openSite } from "../support/page.js";
import { root } from "../support/paths.js";

const folder = emptyFolder();
cpSync(join(root, "dist/lib"), folder, { recursive: true });
writeFileSync(join(folder, "index.html"), '<!doctype html><link rel="icon" href="data:,">');

async function loadedBuild(t, options) {
  const page = await openSite(t, folder, "", { isolated: true, ...options });
  return page.evaluate(async () => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
    const { load } = await import("./index.js");
    return (await load()).build;
  });
}

test("an isolated page gets threads", async (t) => {
  assert.equal(await loadedBuild(t), "threads");
});

test("where a policy forbids workers, load falls back to one thread", async (t) => {
  const headers = { "Content-Security-Policy": "worker-src 'none'" };
  assert.equal(await loadedBuild(t, { headers, expectedErrors: /worker-src/ }), "relaxed");
});

test("where the faster builds cannot be downloaded, load falls back to the plainest", async (t) => {
  const refuse = (path) => /threads|relaxed/.test(path);
  assert.equal(await loadedBuild(t, { refuse, expectedErrors: /503/ }), "simd");
});
