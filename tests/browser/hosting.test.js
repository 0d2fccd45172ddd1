import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { globSync } from "tinyglobby";
import { openView } from "../support/page.js";
import { site } from "../support/paths.js";
import { mainPaths } from "../support/views.js";

function recordRequests() {
  const urls = [];
  return { urls, prepare: (page) => page.context().on("request", (sent) => urls.push(sent.url())) };
}

/** The headers that `_headers` asks a host to send with every file. */
function headersOfSite() {
  const [, block] = readFileSync(join(site, "_headers"), "utf8").match(/^\/\*\n((?: .*\n)+)/);
  return Object.fromEntries(Array.from(block.matchAll(/ +(.+?): (.*)/g), ([, ...pair]) => pair));
}

for (const [host, headers] of [
  ["a plain host", {}],
  ["a host that reads _headers", headersOfSite()],
]) {
  test(`on ${host}, the first reading takes at most 400 KB gzipped`, async (t) => {
    const { urls, prepare } = recordRequests();
    const page = await openView(t, "#/draw", { headers, prepare });
    await mainPaths["#/draw"](page);

    const base = new URL(".", page.url()).href;
    const files = new Set(urls.map((url) => url.slice(base.length).split("#")[0] || "index.html"));
    const sizes = [...files].map((file) => [file, gzipSync(readFileSync(join(site, file))).length]);
    const total = sizes.reduce((sum, [, size]) => sum + size, 0);
    t.diagnostic(`${total} bytes`);
    assert.ok(total <= 400_000, `${total} bytes:\n${sizes.join("\n")}`);
    assert.equal([...files].filter((file) => file.endsWith(".wasm")).length, 1);
    assert.equal([...files].filter((file) => file.endsWith(".safetensors")).length, 1);
  });
}

test("every view works under the headers in _headers, and asks no other origin", async (t) => {
  const headers = headersOfSite();
  assert.match(headers["Content-Security-Policy"], /default-src 'none'/);
  assert.doesNotMatch(headers["Content-Security-Policy"], /'unsafe-/);

  const { urls, prepare } = recordRequests();
  const page = await openView(t, "", { headers, prepare });
  const base = new URL(".", page.url()).href;
  for (const [address, follow] of Object.entries(mainPaths)) {
    await page.goto(base + address);
    await follow(page);
  }
  assert.ok(urls.some((url) => /threads-.*\.wasm$/.test(url)));
  assert.deepEqual(
    urls.filter((url) => /^https?:/.test(url) && !url.startsWith(base)),
    [],
  );
});

test("the page carries its policy to hosts that send none", async (t) => {
  const page = await openView(t, "", { expectedErrors: /Content Security Policy/ });
  const ran = await page.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.head.append(script);
    return window.ran;
  });
  assert.equal(ran, undefined);
});

test("no file imports from the worker's script, which WebKit would then run twice", () => {
  const importers = globSync("assets/*.js", { cwd: site, absolute: true }).filter((file) =>
    /(from|import)\s*\(?["'`]\.\/worker-/.test(readFileSync(file, "utf8")),
  );
  assert.deepEqual(importers, []);
});
