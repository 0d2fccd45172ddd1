// npm run test:browsers
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strokesOf } from "../support/drawing.js";
import { emptyFolder } from "../support/folder.js";
import { until } from "../support/page.js";
import { site } from "../support/paths.js";
import { serve } from "../support/server.js";
import { fruitCsv, goodPercentage } from "../support/views.js";
import { firefox, webkit } from "./drivers.js";

const table = join(emptyFolder(), "fruit.csv");
writeFileSync(table, fruitCsv);

// These three run in the page.
function textOfOutput(name) {
  const nameOf = (output) => output.ariaLabel ?? output.labels[0]?.textContent;
  return [...document.querySelectorAll("output")].find((each) => nameOf(each) === name)?.value;
}

function boxOfPad() {
  const pad = document.querySelector("[aria-label='Drawing pad']");
  pad?.scrollIntoView({ block: "center" });
  return pad?.getBoundingClientRect().toJSON();
}

function pressTrain() {
  const buttons = [...document.querySelectorAll("button:enabled")];
  const train = buttons.find((button) => button.textContent.trim() === "Train");
  train?.click();
  return Boolean(train);
}

const shows = (browser, name, pattern) =>
  until(async () => pattern.test(await browser.evaluate(textOfOutput, name)));

async function train(browser, output, pattern) {
  await until(() => browser.evaluate(pressTrain));
  await shows(browser, output, pattern);
}

const mainPaths = {
  async "#/draw"(browser) {
    const box = await until(() => browser.evaluate(boxOfPad));
    for (const stroke of strokesOf(7, box)) await browser.drag(stroke);
    await shows(browser, "Reading", /^7$/);
  },
  "#/learn?problem=xor&seed=1": (browser) => train(browser, "Accuracy", /^100/),
  "#/train": (browser) => train(browser, "Accuracy", goodPercentage),
  async "#/data"(browser) {
    await until(() => browser.evaluate(() => Boolean(document.querySelector("input[type=file]"))));
    await browser.upload(table);
    await train(browser, "Score", goodPercentage);
  },
};

for (const launch of [firefox, webkit]) {
  test(launch.name, async (t) => {
    const browser = await launch();
    const server = await serve(site, { base: "/some/folder/" });
    t.after(() => browser.close().finally(server.close));
    t.diagnostic(browser.version);

    async function follow(address) {
      await browser.open("about:blank");
      await browser.open(server.url + address);
      await mainPaths[address](browser).catch(async (cause) => {
        const text = await browser.evaluate(() => document.body.textContent);
        throw new Error(`The page says: ${text}`, { cause });
      });
      const alert = await browser.evaluate(
        () => document.querySelector("[role=alert]")?.textContent,
      );
      assert.ok(!alert, alert);
    }

    await t.test("a first visit", () => follow("#/draw"));
    await until(() => browser.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    for (const address of Object.keys(mainPaths)) {
      await t.test(`${address} through the service worker`, async () => {
        await follow(address);
        assert.ok(await browser.evaluate(() => crossOriginIsolated));
      });
    }
    server.close();
    await t.test("offline", () => follow("#/draw"));
  });
}
