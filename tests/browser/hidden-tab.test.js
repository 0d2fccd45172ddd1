// Playwright makes every tab seem visible, so these tests drive Chromium with Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { chromiumPath } from "../support/chromium.js";
import { until } from "../support/page.js";
import { site } from "../support/paths.js";
import { serve } from "../support/server.js";

async function openWithPuppeteer(t, address) {
  const server = await serve(site, { isolated: true });
  const browser = await puppeteer.launch({
    executablePath: chromiumPath(),
    args: ["--no-sandbox", "--disable-gpu"],
    ignoreDefaultArgs: [
      "--disable-background-timer-throttling",
      "--disable-backgrounding-occluded-windows",
      "--disable-renderer-backgrounding",
    ],
  });
  t.after(() => browser.close().then(server.close));

  const page = await browser.newPage();
  await page.goto(server.url + address);
  return page;
}

async function trainHiddenUntil(page, ending) {
  await (await page.browser().newPage()).bringToFront();
  await until(() => page.evaluate(() => document.hidden));

  await page.$eval(".button.primary", (train) => train.click());
  await until(() => page.evaluate((text) => document.body.textContent.includes(text), ending));
  assert.ok(await page.evaluate(() => document.hidden));
}

test("training on MNIST goes on in a hidden tab", async (t) => {
  const page = await openWithPuppeteer(t, "#/train");
  await page.locator("::-p-text(Only 5,000)").setTimeout(0).click();
  await trainHiddenUntil(page, "Finished after");
});

test("a paced run goes on in a hidden tab", async (t) => {
  const page = await openWithPuppeteer(t, "#/learn?problem=xor&speed=4");
  await page.locator(".diagram").setTimeout(0).wait();
  await trainHiddenUntil(page, "Solved in");
});
