import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";
import { drawWithFinger, drawWithMouse, strokesOf } from "../support/drawing.js";
import { downloadFrom, modelIsKept, pickFileWith } from "../support/files.js";
import { openView, until } from "../support/page.js";
import { button, outputShows, pad } from "../support/views.js";

const reads = (page, text) => outputShows(page, "Reading", new RegExp(`^${text}$`));
const tags = (page) => page.getByRole("button", { name: /^Digit \d/ });

/** Moves the mouse through points that are given as shares of the pad. */
async function sweep(page, points, { lift = true } = {}) {
  await pad(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await pad(page).boundingBox();
  for (const [index, [across, down]] of points.entries()) {
    await page.mouse.move(x + across * width, y + down * height, { steps: 4 });
    if (index === 0) await page.mouse.down();
  }
  if (lift) await page.mouse.up();
}

test("a number drawn with the mouse is read, and can be erased, undone and cleared", async (t) => {
  const page = await openView(t, "#/draw");
  await reads(page, "");
  await drawWithMouse(page, pad(page), 7, 0.7);
  await drawWithMouse(page, pad(page), 4, 0.3);
  await drawWithMouse(page, pad(page), 1, 0.5);
  await reads(page, "417");

  const box = await pad(page).boundingBox();
  for (const [index, place] of [0.3, 0.5, 0.7].entries()) {
    const tag = await tags(page).nth(index).boundingBox();
    assert.ok(
      Math.abs(tag.x + tag.width / 2 - (box.x + place * box.width)) < 10,
      "under its digit",
    );
  }

  await button(page, "Eraser").click();
  await sweep(page, [
    [0.45, 0.5],
    [0.55, 0.5],
  ]);
  await reads(page, "47");
  await button(page, "Undo").click();
  await reads(page, "417");
  await button(page, "Clear").click();
  await reads(page, "");
  assert.equal(await tags(page).count(), 0);
  await page.keyboard.press("Control+z");
  await reads(page, "417");
});

test("a finger draws without scrolling the page", async (t) => {
  const phone = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
  const page = await openView(t, "#/draw", phone);
  await pad(page).waitFor();
  await page.evaluate(() => scrollTo(0, 40)); // so that a stroke downwards could scroll it
  await drawWithFinger(page, pad(page), 4, 0.3);
  await drawWithFinger(page, pad(page), 7, 0.7);
  await reads(page, "47");
  assert.equal(await page.evaluate(() => scrollY), 40);
});

test("the reading comes while the pen is down, and stale questions are dropped", async (t) => {
  const page = await openView(t, "#/draw");
  await sweep(
    page,
    [
      [0.5, 0.2],
      [0.5, 0.8],
    ],
    { lift: false },
  );
  await reads(page, "1");
  await page.mouse.up();
  await button(page, "Clear").click();

  const [stroke] = strokesOf(7, await pad(page).boundingBox());
  await pad(page).evaluate(async (pad, [start, corner, end]) => {
    const post = Worker.prototype.postMessage;
    window.questions = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (JSON.stringify(message).includes('"read"')) window.questions++;
      post.call(this, message, ...rest);
    };
    const send = (type, { x, y }) =>
      pad.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, bubbles: true }));
    send("pointerdown", start);
    // Awaiting lets the page ask after each move, but no answer can arrive.
    for (const point of [...Array(100).fill(corner), end]) await send("pointermove", point);
    send("pointerup", end);
  }, stroke);
  await reads(page, "7");
  assert.equal(await page.evaluate(() => window.questions), 2);
});

test("a scribble looks doubtful and shows the runner-up", async (t) => {
  const page = await openView(t, "#/draw");
  await sweep(
    page,
    Array.from({ length: 8 }, (_, turn) => [0.4 + turn * 0.03, turn % 2 ? 0.7 : 0.3]),
  );
  await page.getByText("that does not look like a number").waitFor();
  assert.match(await tags(page).textContent(), /^\d\? or \d$/);
});

test("by keyboard, an example is drawn and a digit shows how it was read", async (t) => {
  const page = await openView(t, "#/draw");
  await button(page, "Draw an example").press("Enter");
  await reads(page, "\\d{4}");
  const number = await page.getByRole("status", { name: "Reading" }).textContent();

  for (const place of [0, 1]) {
    await tags(page).nth(place).press("Enter");
    await page.getByText(`Blue ink speaks for the ${number[place]}`).waitFor();
    assert.equal(await page.locator(".highest .name").textContent(), number[place]);
  }
  const firstLayer = page.getByRole("img", { name: "Convolution: 16 maps of 28×28" });
  const pictures = [
    firstLayer,
    page.getByLabel("network’s input"),
    page.getByLabel("that mattered"),
  ];
  for (const picture of pictures) {
    const hasInk = (canvas) =>
      canvas
        .getContext("2d")
        .getImageData(0, 0, 28, 28)
        .data.some((byte, at) => at % 4 === 3 && byte > 0);
    await until(() => picture.locator("canvas").first().evaluate(hasInk));
  }
});

test("the model can be taken away, and replaced by one that is kept", async (t) => {
  const nn = await load();
  const page = await openView(t, "#/draw");
  await drawWithMouse(page, pad(page), 7);
  await page.getByRole("heading", { name: "The model" }).click();
  assert.equal(
    nn.loadModel(await downloadFrom(page, button(page, "Download model"))).inputSize,
    784,
  );

  const modelWith = (inputs) =>
    nn.createModel({
      input: [inputs],
      layers: [{ type: "dense", units: 10, activation: "softmax" }],
      loss: "crossEntropy",
      seed: 1,
    });
  await pickFileWith(page, button(page, "Open a model"), "iris.safetensors", modelWith(4).save());
  await page.getByText("needs 784 inputs").waitFor();
  await reads(page, "7");

  await pickFileWith(page, button(page, "Open a model"), "new.safetensors", modelWith(784).save());
  await page.getByText(/^Not sure/).waitFor();
  await modelIsKept(page, "draw");
  await page.reload();
  await page.getByText("being read by new.safetensors").waitFor();
  await button(page, "Use Inkling’s own model").click();
  await drawWithMouse(page, pad(page), 7);
  await reads(page, "7");
});
