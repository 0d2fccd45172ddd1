import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build as buildWithVite, createServer as createViteServer } from "vite";
import webpack from "webpack";
import { emptyFolder } from "../support/folder.js";
import { openPage, openSite } from "../support/page.js";
import { root } from "../support/paths.js";

/** Under `npm test` the environment describes this repository, which a user's would not. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_TEST)/.test(name)),
);

/** Runs a program and returns what it prints. A failure's message holds its output. */
export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Makes the small application in app/, with the package installed from `source`. */
export function installApp(source) {
  const app = emptyFolder();
  cpSync(join(root, "tests/package/app"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  run(app, "npm", "install", "--no-audit", "--no-fund", source);
  return app;
}

const expected = (build) => ({ build, xor: [0, 1, 1, 0], text: "7" });

async function checkInBrowser(t, folder) {
  for (const isolated of [false, true]) {
    await t.test(isolated ? "with the isolation headers" : "on a plain host", async (t) => {
      const requests = [];
      const prepare = (page) => page.context().on("request", (sent) => requests.push(sent.url()));
      const page = await openSite(t, folder, "", { isolated, prepare });
      const [inPage, inWorker] = await page.evaluate(() => globalThis.results);
      const build = isolated ? "threads" : "relaxed";
      assert.deepEqual(inWorker, expected(build));
      assert.deepEqual(inPage, expected(inPage.build));
      const modules = new Set(requests.filter((url) => url.endsWith(".wasm")));
      assert.equal(modules.size, new Set([build, inPage.build]).size, "only builds in use load");
    });
  }
}

/** Declares the tests that an installed package must pass, wherever it came from. */
export function testInstalledPackage(app) {
  function plainCopy() {
    const folder = emptyFolder();
    cpSync(join(app, "node_modules/inkling-nn/dist/lib"), join(folder, "inkling"), {
      recursive: true,
    });
    for (const file of ["index.html", "main.js", "worker.js", "check.js"]) {
      const text = readFileSync(join(app, file), "utf8");
      writeFileSync(join(folder, file), text.replace('"inkling-nn"', '"./inkling/index.js"'));
    }
    return folder;
  }

  test("it works in Node", () => {
    const script = `
      import { load } from "inkling-nn";
      import { check } from "./check.js";
      console.log(JSON.stringify(await check(load)));`;
    const result = JSON.parse(run(app, "node", "--input-type=module", "--eval", script));
    assert.deepEqual(result, expected(result.build));
  });

  test("its types check under strict tsc", () => {
    const tsc = join(root, "node_modules/.bin/tsc");
    for (const module of ["nodenext", "preserve"]) {
      run(app, tsc, "--strict", "--noEmit", "--target", "es2022", "--module", module, "types.ts");
    }
  });

  test("it works in a page with no bundler", (t) => checkInBrowser(t, plainCopy()));

  test("its files can be kept at other addresses", async (t) => {
    const folder = plainCopy();
    renameSync(join(folder, "inkling/generated/threads.wasm"), join(folder, "engine.wasm"));
    renameSync(join(folder, "inkling/models/digits.safetensors"), join(folder, "reader.bin"));
    writeFileSync(join(folder, "main.js"), "");
    const page = await openSite(t, folder, "", { isolated: true });
    const result = await page.evaluate(async () => {
      const [{ load }, { check }] = [
        await import("./inkling/index.js"),
        await import("./check.js"),
      ];
      return check(() => load({ wasmUrls: { threads: "engine.wasm" } }), "reader.bin");
    });
    assert.deepEqual(result, expected("threads"));
  });

  test("it works under Vite's development server", async (t) => {
    const server = await createViteServer({ root: app, configFile: false, logLevel: "error" });
    await server.listen();
    const page = await openPage(t, server.resolvedUrls.local[0]).finally(() =>
      t.after(() => server.close()),
    );
    const results = await page.evaluate(() => globalThis.results);
    assert.deepEqual(results, [expected("relaxed"), expected("relaxed")]);
  });

  test("it works in a Vite application with no settings", async (t) => {
    await buildWithVite({ root: app, base: "./", configFile: false, logLevel: "error" });
    await checkInBrowser(t, join(app, "dist"));
  });

  test("it works in a webpack application with no settings", async (t) => {
    const path = join(app, "webpack");
    const settings = { mode: "production", context: app, entry: "./main.js", output: { path } };
    const stats = await new Promise((resolve, reject) => {
      webpack(settings, (error, stats) => (error ? reject(error) : resolve(stats)));
    });
    assert.ok(!stats.hasErrors(), stats.toString("errors-only"));
    const html = readFileSync(join(app, "index.html"), "utf8");
    writeFileSync(join(path, "index.html"), html.replace('type="module"', "defer"));
    await checkInBrowser(t, path);
  });
}
