import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launchChromium } from "./chromium.js";
import { site } from "./paths.js";
import { serve } from "./server.js";

/** Long enough for a slow, busy machine. Only a failing test waits this long. */
const patience = 300_000;

let browser;
after(async () => (await browser)?.close());

/**
 * Opens `url` in a fresh profile that lasts for the test `t`. A console error or an uncaught
 * exception fails the test, unless it matches `expectedErrors`. `prepare(page)` runs before the
 * page loads, and other options go to Playwright's `newContext`.
 */
export async function openPage(t, url, { expectedErrors, prepare, ...options } = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(patience);

  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    const unexpected = errors.filter((error) => !expectedErrors?.test(error));
    await context.close();
    assert.deepEqual(unexpected, [], "the page reported errors");
  });

  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Serves `folder` under a sub-path and opens `address` in it. Takes `serve`'s options too. */
export async function openSite(t, folder, address, { isolated, headers, refuse, ...options } = {}) {
  const server = await serve(folder, { isolated, headers, refuse, base: "/some/folder/" });
  try {
    return await openPage(t, server.url + address, options);
  } finally {
    // After the page has closed, so that it sees no failed request.
    t.after(server.close);
  }
}

/** Opens a view of the built site, such as "#/draw". */
export const openView = (t, address, options) => openSite(t, site, address, options);

/** Polls until `isMet` resolves to something true, and returns that. */
export async function until(isMet) {
  for (const end = Date.now() + patience; Date.now() < end; await setTimeout(100)) {
    const result = await isMet();
    if (result) return result;
  }
  assert.fail(`Waited in vain for ${isMet}`);
}
