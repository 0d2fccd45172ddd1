import assert from "node:assert/strict";
import { test } from "node:test";
import { modelIsKept } from "../support/files.js";
import { figure, flatOut, followLink, openLearn, trainToEnd } from "../support/learn-page.js";
import { openView, until } from "../support/page.js";
import { button, outputShows } from "../support/views.js";

const queryOf = (page) => page.url().split("?")[1];

/** The weights and the points as drawn, and the answer to the typed inputs. */
const pictureOf = async (page) => [
  await page.locator(".wire, .plot .marks").evaluateAll((all) => all.map((path) => path.outerHTML)),
  await figure(page, "Output"),
];

test("a teacher's link gives the class the same start, and Reset returns to it", async (t) => {
  const teacher = await openLearn(t, `problem=circle&seed=7&${flatOut}`);
  await button(teacher, "Settings").click();
  await teacher.getByLabel("Noise").fill("12");
  await teacher.getByLabel("Test share").fill("40");
  await teacher.getByLabel("Activation").selectOption("ReLU");
  await teacher.getByLabel("Weight penalty").selectOption("L2");
  await teacher.getByLabel("x²").check();
  await button(teacher, "Neuron h2").click();
  await teacher.getByLabel("From y").fill("-1.25");
  await button(teacher, "Close the weights").click();
  await button(teacher, "Settings").click();
  await teacher
    .getByRole("img", { name: "The decision boundary" })
    .click({ position: { x: 90, y: 60 } });
  await teacher.mouse.move(0, 0);
  await teacher.waitForURL(/points=-0\.\d+:0\.\d+:1&weights=0:1:1:-1.25/);
  assert.match(
    queryOf(teacher),
    /seed=7&activation=relu&features=x,y,xx&penalty=l2&noise=12&test=40/,
  );

  const pupil = await openLearn(t, queryOf(teacher));
  const start = await pictureOf(pupil);
  await until(async () => `${await pictureOf(teacher)}` === `${start}`);
  assert.equal(await trainToEnd(pupil), await trainToEnd(teacher));
  assert.deepEqual(await pictureOf(pupil), await pictureOf(teacher));
  assert.notDeepEqual(await pictureOf(pupil), start);

  await button(pupil, "Reset").click();
  await outputShows(pupil, "Epoch", /^0$/);
  assert.deepEqual(await pictureOf(pupil), start);
  await button(pupil, "Neuron h2").click();
  assert.equal(await pupil.getByLabel("From y").inputValue(), "-1.25");
});

test("a link that is followed after training starts from the beginning", async (t) => {
  const page = await openLearn(t, `problem=xor&${flatOut}`);
  const start = await pictureOf(page);
  await trainToEnd(page);
  await followLink(page, "problem=xor&rate=0.2");
  assert.deepEqual(await pictureOf(page), start);
});

test("a damaged or extreme link falls back to defaults, and says so", async (t) => {
  const page = await openLearn(t, "");
  const cases = [
    ["problem=chess", "problem", "problem=xor&seed=1"],
    ["problem=iris&seed=4&hidden=99999,99999", "hidden", "problem=iris&seed=4"],
    ["problem=sine&rate=1e99&batch=-1&noise=NaN", "rate, batch, noise", "problem=sine&seed=1"],
    ["problem=xor&weights=0:9:9:1&hidden=3", "weights", "problem=xor&seed=1&hidden=3"],
    [`problem=blobs&points=${"0:0:1,".repeat(20_000)}0:0:1`, "points", "problem=blobs&seed=1"],
    ["problem=three&features=x,%E0%A4&<b>=1", "features, <b>", "problem=three&seed=1"],
  ];
  for (const [link, refused, repaired] of cases) {
    await followLink(page, link);
    await page
      .getByRole("alert")
      .filter({ hasText: `defaults stand in for: ${refused}.` })
      .waitFor();
    await until(() => queryOf(page) === repaired);
  }
  await page.getByLabel("Speed").fill("5");
  assert.match(await trainToEnd(page), /Solved/);
});

test("Back and Forward do not lose a trained network", async (t) => {
  const page = await openLearn(t, "problem=xor&seed=1");
  await followLink(page, `problem=circle&${flatOut}`);
  await page.waitForURL(/circle&seed=1/);
  await trainToEnd(page);
  await modelIsKept(page, "learn");
  const trained = await pictureOf(page);

  await page.goBack();
  await page.getByText("Untrained").waitFor();
  await page.goForward();
  await page.getByText("Paused").waitFor();
  assert.deepEqual(await pictureOf(page), trained);
});

test("a number applies once it is typed in full, and one out of range not at all", async (t) => {
  const page = await openLearn(t, "problem=circle");
  await button(page, "Settings").click();
  const [rate, batch] = ["Learning rate", "Batch size"].map((name) => page.getByLabel(name));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);

  await rate.selectText();
  for (const key of "5e-3") {
    await page.keyboard.press(key);
    await page.clock.runFor(400);
    assert.doesNotMatch(page.url(), /rate=/);
  }
  await page.clock.resume();
  await page.waitForURL(/rate=0.005/);

  await batch.fill("200");
  await page.waitForURL(/batch=200/);
  await batch.press("End");
  await batch.press("0");
  await batch.blur();
  await page.waitForURL((url) => !url.hash.includes("batch="));
  assert.equal(await batch.inputValue(), "10");
  await page.getByText("Enter a whole number from 1 to 1000.").waitFor();
});

test("a view opens by its name in any case, or by the label of its tab", async (t) => {
  const page = await openView(t, "#/Learn?problem=iris");
  await page.getByText("petal length").first().waitFor();
  await page.evaluate(() => location.assign("#/mnist"));
  await page.getByRole("heading", { name: "Train a digit reader" }).waitFor();
});
