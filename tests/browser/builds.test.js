import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { workloads } from "../bench/workloads.js";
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

test("load downloads one build, and no threads unless they are wanted and possible", async (t) => {
  for (const [isolated, threads, expected] of [
    [true, 2, "threads"],
    [true, 1, "relaxed"],
    [false, 2, "relaxed"],
  ]) {
    const page = await openSite(t, folder, "", { isolated });
    const builds = new Set();
    page.on("request", (request) => builds.add(request.url().match(/generated\/(\w+)/)?.[1]));
    await page.evaluate(async (threads) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
      await (await import("./index.js")).load({ threads });
    }, threads);
    assert.deepEqual([...builds].filter(Boolean), [expected]);
  }
});

test("where shared memory cannot be had, load falls back to one thread", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
        construct(Memory, [options]) {
          if (options.shared) throw new RangeError("Out of memory");
          return new Memory(options);
        },
      });
    });
  assert.equal(await loadedBuild(t, { prepare }), "relaxed");
});

test("each build repeats itself bit for bit, and all agree closely", async (t) => {
  const page = await openSite(t, folder, "", { isolated: true });
  const runs = await page.evaluate(async (workload) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
    const { load } = await import("./index.js");
    const { input, layers } = workload;
    const inputs = Float32Array.from({ length: 100 * 784 }, (_, i) => Math.max(0, Math.sin(i * i)));
    const labels = Array.from({ length: 100 }, (_, row) => row % 10);
    const run = async (build) => {
      const nn = await load({ build, threads: 3 });
      const model = nn.createModel({ input, layers, seed: 1 });
      const data = nn.dataset({ inputs, labels, classes: 10, rows: 100 });
      const { loss } = nn.createTrainer(model, data, { batchSize: 64 }).steps(4);
      return { loss, file: model.save().join() };
    };
    const twice = async (build) => [await run(build), await run(build)];
    return [await twice("simd"), await twice("relaxed"), await twice("threads")];
  }, workloads.cnn);
  for (const [first, second] of runs) {
    assert.ok(first.file === second.file);
    assert.ok(Math.abs(first.loss - runs[0][0].loss) < 1e-3);
  }
});
