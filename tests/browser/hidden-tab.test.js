// Playwright makes every tab seem visible, so this one test drives Chromium with Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { chromiumPath } from "../support/chromium.js";
import { until } from "../support/page.js";
import { site } from "../support/paths.js";
import { serve } from "../support/server.js";

test("training goes on in a hidden tab", async (t) => {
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
  await page.goto(`${server.url}#/train`);
  await page.locator("::-p-text(Only 5,000)").setTimeout(0).click();
  await (await browser.newPage()).bringToFront();
  await until(() => page.evaluate(() => document.hidden));

  await page.$eval(".button.primary", (train) => train.click());
  await until(() => page.evaluate(() => document.body.textContent.includes("Finished after")));
  assert.ok(await page.evaluate(() => document.hidden));
});
