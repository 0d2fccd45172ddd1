import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { emptyFolder } from "../support/folder.js";
import { openPage, until } from "../support/page.js";
import { root, site } from "../support/paths.js";
import { serve } from "../support/server.js";
import { button, mainPaths } from "../support/views.js";

const [learn, train] = ["#/learn?problem=xor&seed=1", "#/train"];
const hosted = emptyFolder();
const nextSite = emptyFolder();

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const versionOf = (page) => page.locator("meta[name=deployment]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visit(t, folder, { refuse, expectedErrors } = {}) {
  const server = await serve(folder, { base: "/some/folder/", refuse });
  const page = await openPage(t, server.url, { serviceWorkers: "allow", expectedErrors });
  t.after(server.close);
  return { server, page };
}

/** Loads the page afresh, which a change of the address's hash alone would not. */
async function reopen(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

/** A new service worker waits for the old one to go idle, which under a debugger it never does. */
async function stopOutgoingWorker(page) {
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  if (!(await page.evaluate(isWaiting))) return;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.detach();
  // Stopping again at once would hit the new worker as it starts.
  await page.waitForTimeout(5000);
}

test("after one visit the site works offline, with threads, and nothing reloads", async (t) => {
  const { server, page } = await visit(t, site);
  await mainPaths["#/draw"](page);
  await page.evaluate(() => Object.assign(window, { firstVisit: true }));
  await isControlled(page);
  assert.deepEqual(await page.evaluate(() => [window.firstVisit, crossOriginIsolated]), [
    true,
    false,
  ]);
  assert.ok(!server.requests.some((path) => /mnist-.*\.bin/.test(path)), "MNIST waits to be asked");

  await page.goto(server.url + train);
  await mainPaths[train](page);
  server.close();

  const modules = [];
  page.context().on("request", (sent) => sent.url().endsWith(".wasm") && modules.push(sent.url()));
  for (const [address, follow] of Object.entries(mainPaths)) {
    await reopen(page, server.url + address);
    assert.ok(await page.evaluate(() => crossOriginIsolated));
    await follow(page);
  }
  assert.ok(modules.length > 0 && modules.every((url) => url.includes("/threads-")), `${modules}`);
});

test("the cache is filled only after the pad is ready", async (t) => {
  let modelIsMissing = true;
  const refuse = (path) => modelIsMissing && path.endsWith(".safetensors");
  const { server, page } = await visit(t, site, { refuse, expectedErrors: /503/ });
  await button(page, "Try again").waitFor();
  // Longer than the page waits before it registers the service worker.
  await page.waitForTimeout(3000);
  assert.ok(!server.requests.includes("/sw.js"));

  modelIsMissing = false;
  await button(page, "Try again").click();
  await isControlled(page);
});

test("a new deployment replaces the old one without disturbing an open tab", async (t) => {
  await build({
    root: join(root, "web"),
    logLevel: "error",
    build: { outDir: nextSite, rolldownOptions: { output: { hashCharacters: "hex" } } },
  });
  cpSync(site, hosted, { recursive: true });
  const { server, page: oldTab } = await visit(t, hosted);
  await isControlled(oldTab);
  const oldVersion = await versionOf(oldTab);

  rmSync(hosted, { recursive: true });
  cpSync(nextSite, hosted, { recursive: true });
  await oldTab.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { replaced: true });
  });
  const newTab = await oldTab.context().newPage();
  await newTab.goto(server.url);
  const newVersion = await versionOf(newTab);
  assert.notEqual(newVersion, oldVersion);
  await mainPaths["#/draw"](newTab);
  await until(async () => {
    await stopOutgoingWorker(oldTab);
    return oldTab.evaluate(
      () => window.replaced && navigator.serviceWorker.controller.state === "activated",
    );
  });

  // The host no longer has the files of a view that the old tab has yet to open.
  await oldTab.goto(server.url + learn);
  await mainPaths[learn](oldTab);
  assert.equal(await versionOf(oldTab), oldVersion);

  await oldTab.close();
  await newTab.reload();
  await until(async () => (await cacheNames(newTab)).length === 1);
  server.close();
  await reopen(newTab, server.url + learn);
  assert.equal(await versionOf(newTab), newVersion);
  await mainPaths[learn](newTab);
});
