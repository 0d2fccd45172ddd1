import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { globSync } from "tinyglobby";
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
const hasWaitingWorker = (page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visit(t, folder, { expectedErrors, ...hostOptions } = {}) {
  const server = await serve(folder, { base: "/some/folder/", ...hostOptions });
  const page = await openPage(t, server.url, { serviceWorkers: "allow", expectedErrors });
  t.after(server.close);
  return { server, page };
}

/** Loads the page afresh, which a change of the address's hash alone would not. */
async function reopen(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

async function tellBrowser(page, ...commands) {
  const devtools = await page.context().newCDPSession(page);
  for (const command of commands) await devtools.send(command);
  await devtools.detach();
}

/** As the browser does by itself when they have been idle for half a minute. */
const stopServiceWorkers = (page) =>
  tellBrowser(page, "ServiceWorker.enable", "ServiceWorker.stopAllWorkers");
const clearHttpCache = (page) => tellBrowser(page, "Network.clearBrowserCache");

function deploy(folder) {
  rmSync(hosted, { recursive: true });
  cpSync(folder, hosted, { recursive: true });
}

// The same site, with other names for most of its files.
before(() =>
  build({
    root: join(root, "web"),
    logLevel: "error",
    build: { outDir: nextSite, rolldownOptions: { output: { hashCharacters: "hex" } } },
  }),
);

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
  deploy(site);
  let isOnline = true;
  const { server, page: oldTab } = await visit(t, hosted, { refuse: () => !isOnline });
  await isControlled(oldTab);
  const oldVersion = await versionOf(oldTab);

  deploy(nextSite);
  const newTab = await oldTab.context().newPage();
  await newTab.goto(server.url + train);
  const newVersion = await versionOf(newTab);
  assert.notEqual(newVersion, oldVersion);
  await mainPaths[train](newTab);
  await button(newTab, "Pause").click();
  await until(() => hasWaitingWorker(newTab));
  await stopServiceWorkers(oldTab);

  // The host no longer has the files of a view that the old tab has yet to open.
  await oldTab.goto(server.url + learn);
  await mainPaths[learn](oldTab);
  assert.equal(await versionOf(oldTab), oldVersion);

  isOnline = false;
  await reopen(newTab, server.url + learn);
  assert.equal(await versionOf(newTab), newVersion, "the newer of the two is opened offline");
  await mainPaths[learn](newTab);

  // Once the site's tabs have closed, only the new files are left, and MNIST is among them.
  await oldTab.close();
  await until(async () => {
    await newTab.goto(server.url);
    const names = await cacheNames(newTab);
    await newTab.goto("about:blank");
    return names.length === 1;
  });
  await clearHttpCache(newTab);
  await newTab.goto(server.url + train);
  assert.equal(await versionOf(newTab), newVersion);
  await mainPaths[train](newTab);
});

test("a deployment that the host has only half of is not used offline", async (t) => {
  deploy(site);
  const { server, page } = await visit(t, hosted, { answersWithPage: true });
  await isControlled(page);
  const oldVersion = await versionOf(page);

  deploy(nextSite);
  rmSync(globSync("assets/loss-chart-*.js", { cwd: hosted, absolute: true })[0]);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
  assert.equal(outcome, "redundant");

  server.close();
  await reopen(page, server.url + learn);
  assert.equal(await versionOf(page), oldVersion);
  await mainPaths[learn](page);
});
