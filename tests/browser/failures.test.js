// Whatever fails, the page says what happened and what to do.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drawWithMouse } from "../support/drawing.js";
import { epochOf, figure, flatOut, openLearn, trainToEnd } from "../support/learn-page.js";
import { openPage, openView, until } from "../support/page.js";
import { site } from "../support/paths.js";
import { button, outputShows, pad } from "../support/views.js";

const alertSays = (page, hasText) => page.getByRole("alert").filter({ hasText }).waitFor();

/** As Chromium does when it has no memory left. */
const failToAllocate = 'throw new RangeError("Array buffer allocation failed");';

/** Ends the page's worker by `how`, which runs inside it. */
async function breakWorker(page, how) {
  const worker = await until(() => page.workers().at(-1));
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(`setTimeout(${how})`)]);
}

test("opened from a file, the page explains how to serve it", async (t) => {
  const address = pathToFileURL(join(site, "index.html")).href;
  const page = await openPage(t, address, { expectedErrors: /CORS|ERR_FAILED|Content Security/ });
  await page.getByText("it needs a web server").waitFor();
});

test("without JavaScript, or its script, the page is not blank", async (t) => {
  const refuse = (path) => /index-.*\.js/.test(path);
  for (const options of [{ javaScriptEnabled: false }, { refuse, expectedErrors: /503/ }]) {
    const page = await openView(t, "", options);
    await page.getByText("a download failed or JavaScript is switched off").waitFor();
  }
});

test("without WebAssembly, the page says so", async (t) => {
  const removal = "delete globalThis.WebAssembly;";
  const page = await openView(t, "#/learn", {
    async prepare(page) {
      await page.addInitScript(removal);
      await page.route(/worker-.*\.js/, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: removal + (await response.text()) });
      });
    },
  });
  await alertSays(page, /could not start.*WebAssembly is missing or switched off/);
});

const downloads = {
  "the worker": [/worker-.*\.js/, /The engine could not start.*Check your connection/, "Try again"],
  "the module": [/\.wasm/, /The engine could not start.*Check your connection/, "Try again"],
  "a view's service": [/service-.*\.js/, /The engine could not start/, "Try again"],
  "a view": [/view-.*\.js/, /This view could not be downloaded/, "Reload"],
  "a data set": [/\.csv/, /xor.csv could not be downloaded: the server answered 503/, "Try again"],
};

for (const [what, [files, message, remedy]] of Object.entries(downloads)) {
  test(`if ${what} cannot be downloaded, the page says so and can try again`, async (t) => {
    let isDown = true;
    const page = await openView(t, `#/learn?problem=xor&${flatOut}`, {
      refuse: (path) => isDown && files.test(path),
      expectedErrors:
        /503|wasm streaming compile failed|ArrayBuffer instantiation|Aborted|failed to asynchronously/,
    });
    await alertSays(page, message);
    isDown = false;
    await button(page, remedy).click();
    await page.locator(".diagram").waitFor();
    assert.match(await trainToEnd(page), /Solved/);
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("when the worker dies, the drawing and the trained network survive", async (t) => {
  const page = await openLearn(t, `problem=circle&${flatOut}`);
  await trainToEnd(page);
  const learned = async () => [await epochOf(page), await figure(page, "Output")];
  const before = await learned();
  await page.getByRole("link", { name: "Draw", exact: true }).click();
  await drawWithMouse(page, pad(page), 4, 0.3);
  await outputShows(page, "Reading", /^4$/);

  await breakWorker(page, "() => close()");
  await alertSays(page, "The engine stopped and has been restarted.");
  await drawWithMouse(page, pad(page), 7, 0.6);
  await outputShows(page, "Reading", /^47$/);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByText("Paused").waitFor();
  assert.deepEqual(await learned(), before);
});

test("when memory runs out during a run, the page says so and training can go on", async (t) => {
  const page = await openLearn(t, "problem=spiral&speed=1");
  await button(page, "Train").click();
  await until(async () => (await epochOf(page)) > 0);
  await breakWorker(page, `() => { Float32Array = function () { ${failToAllocate} }; }`);
  await alertSays(page, "The engine ran out of memory and has been restarted.");
  await page.getByText("Paused").waitFor();
  await page.getByLabel("Speed").fill("5");
  assert.match(await trainToEnd(page), /Solved/);
});

test("a worker that dies again at once is restarted only when the visitor asks", async (t) => {
  const page = await openLearn(t, `problem=xor&${flatOut}`);
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await breakWorker(page, `() => { ${failToAllocate} }`);
  await page.getByLabel("A", { exact: true }).fill("0");
  await outputShows(page, "Output", "0.307");
  await breakWorker(page, "() => close()");
  await alertSays(page, "The engine stopped again.");
  await button(page, "Try again").click();
  assert.match(await trainToEnd(page), /Solved/);
});
