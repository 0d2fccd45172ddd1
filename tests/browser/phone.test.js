import assert from "node:assert/strict";
import { test } from "node:test";
import { drawWithFinger } from "../support/drawing.js";
import { openView } from "../support/page.js";
import { button, mainPaths, outputShows, pad } from "../support/views.js";

const phone = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** As the privacy modes of some browsers do, only louder. */
function forbidReadingPixels() {
  const refuse = () => {
    throw new DOMException("The canvas cannot be read.", "SecurityError");
  };
  CanvasRenderingContext2D.prototype.getImageData = refuse;
  OffscreenCanvasRenderingContext2D.prototype.getImageData = refuse;
  HTMLCanvasElement.prototype.toDataURL = refuse;
  HTMLCanvasElement.prototype.toBlob = refuse;
}

test("a finger draws without scrolling, though no canvas can be read back", async (t) => {
  const prepare = (page) => page.addInitScript(forbidReadingPixels);
  const page = await openView(t, "#/draw", { ...phone, prepare });
  await pad(page).scrollIntoViewIfNeeded();
  const position = () => page.evaluate(() => [scrollX, scrollY]);
  // Part of the way down, so that a stroke in either direction could scroll.
  await page.evaluate(() => scrollBy(0, 20));
  const before = await position();

  await drawWithFinger(page, pad(page), 4, 0.3);
  await drawWithFinger(page, pad(page), 7, 0.7);
  await outputShows(page, "Reading", /^47$/);
  assert.deepEqual(await position(), before);
});

test("ink survives turning the phone, and more can be added beside it", async (t) => {
  const page = await openView(t, "#/draw", phone);
  await drawWithFinger(page, pad(page), 7, 0.25);
  await outputShows(page, "Reading", /^7$/);

  await page.setViewportSize({ width: 664, height: 390 });
  await drawWithFinger(page, pad(page), 4, 0.75);
  await outputShows(page, "Reading", /^74$/);

  await page.setViewportSize(phone.viewport);
  await outputShows(page, "Reading", /^74$/);
  await button(page, "Clear").tap();
  await outputShows(page, "Reading", /^$/);
});

test("a tap straight after a quick stroke is not lost", async (t) => {
  const page = await openView(t, "#/draw", phone);
  for (let round = 0; round < 6; round++) {
    await drawWithFinger(page, pad(page), 4, 0.5);
    await button(page, "Clear").tap();
    await page.getByText("Write a number here").waitFor();
  }
});

test("a table's score comes into sight when training ends", async (t) => {
  const page = await openView(t, "#/data", phone);
  await mainPaths["#/data"](page);
  await page.locator("#report:focus").waitFor();
  const { y, height } = await page.getByRole("status", { name: "Score" }).boundingBox();
  assert.ok(y >= 0 && y + height <= phone.viewport.height, `It lies at ${y}.`);
});

test("ink that Undo brings back fits a pad that has become narrower", async (t) => {
  const page = await openView(t, "#/draw", { ...phone, viewport: { width: 664, height: 390 } });
  await drawWithFinger(page, pad(page), 7, 0.85);
  await page.setViewportSize(phone.viewport);
  for (const name of ["Clear", "Draw an example", "Undo", "Undo"]) await button(page, name).tap();
  await outputShows(page, "Reading", /^7$/);
  const [ink, paper] = [await pad(page).locator("g").boundingBox(), await pad(page).boundingBox()];
  assert.ok(ink.x + ink.width <= paper.x + paper.width);
});
