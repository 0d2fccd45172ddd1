import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";
import { drawWithMouse } from "../support/drawing.js";
import { downloadFrom, modelIsKept, pickFileWith, refuseStorage } from "../support/files.js";
import { openView } from "../support/page.js";
import { button, goodPercentage, outputShows, pad } from "../support/views.js";

const nn = await load();

const textOf = (page, name) => page.getByRole("status", { name, exact: true }).textContent();
const finished = (page) => page.getByText(/^Finished/).waitFor();
const choose = (page, name) => page.getByText(name).click();

async function openSmallRun(t, options) {
  const page = await openView(t, "#/train", options);
  await choose(page, /^Only 5,000/);
  return page;
}

async function train(page) {
  await button(page, "Train").click();
  await finished(page);
  return textOf(page, "Accuracy");
}

async function setField(page, name, value) {
  const field = page.getByRole("spinbutton", { name });
  if (!(await field.isVisible())) await choose(page, "More settings");
  await field.fill(String(value));
}

/** The MNIST parts that the page asks for, from now on. */
function partsFetchedBy(page) {
  const parts = [];
  page.on("request", (request) => {
    const part = request.url().match(/mnist-\w+-\d+/)?.[0];
    if (part) parts.push(part);
  });
  return parts;
}

test("the default run reaches 99% on all the test images, while another view is open", async (t) => {
  const page = await openView(t, "#/train", { isolated: true });
  await button(page, "Train").click();
  await page.evaluate(() => location.assign("#/draw"));
  await modelIsKept(page, "train");
  await page.goBack();
  await finished(page);

  assert.ok(Number.parseFloat(await textOf(page, "Accuracy")) >= 99);
  const cells = await page.locator(".confusion tbody td").allTextContents();
  assert.equal(
    cells.reduce((sum, cell) => sum + Number(cell.replace(",", "")), 0),
    10_000,
  );
  assert.equal(await page.getByRole("img", { name: /^Filter \d/ }).count(), 8);
  assert.equal(await page.getByRole("img", { name: /, read as \d$/ }).count(), 24);

  await drawWithMouse(page, pad(page), 4);
  await outputShows(page, "Your model", /^4$/);
  await outputShows(page, "Inkling’s model", /^4$/);
});

test("the small run fetches under 1 MB, only on Train and only once", async (t) => {
  let parts;
  const prepare = (page) => {
    parts = partsFetchedBy(page);
  };
  const page = await openSmallRun(t, { prepare });
  await page.getByText("Only 5,000 (1.0 MB)").waitFor();
  assert.deepEqual(parts, []);

  assert.match(await train(page), goodPercentage);
  await choose(page, "Modern dense");
  assert.match(await train(page), goodPercentage);
  assert.deepEqual(parts, ["mnist-train-0", "mnist-test-0"]);
});

test("a failed download keeps the finished parts, and ends in the same model", async (t) => {
  let offline = true;
  const refuse = (path) => offline && path.includes("mnist-train-3");
  const page = await openView(t, "#/train", { refuse, expectedErrors: /503/ });
  const parts = partsFetchedBy(page);
  await choose(page, /^The article/);
  await button(page, "Train").click();
  await page.getByText("The images could not be downloaded.").waitFor();

  offline = false;
  await button(page, "Try again").click();
  await finished(page);
  const repeated = parts.filter((part, index) => parts.indexOf(part) !== index);
  assert.deepEqual(repeated, ["mnist-train-3"]);
  assert.match(await textOf(page, "Accuracy"), /^9[345]\./);

  const interrupted = await downloadFrom(page, button(page, "Download model"));
  await button(page, "Reset").click();
  await train(page);
  assert.ok(interrupted.equals(await downloadFrom(page, button(page, "Download model"))));
});

test("a run pauses, resumes and resets", async (t) => {
  const page = await openSmallRun(t);
  await setField(page, "Epochs", 100);
  await button(page, "Train").click();
  await outputShows(page, "Accuracy", /%/);

  await button(page, "Pause").click();
  // Calls reach the worker in order, so it has paused by the time that it answers this one.
  await downloadFrom(page, button(page, "Export to ONNX"));
  const epoch = await textOf(page, "Epoch");
  await page.waitForTimeout(400);
  assert.equal(await textOf(page, "Epoch"), epoch);

  await button(page, "Resume").click();
  await page.getByRole("status", { name: "Epoch" }).filter({ hasNotText: epoch }).waitFor();
  assert.ok(Number(await textOf(page, "Epoch")) > Number(epoch));

  await button(page, "Reset").click();
  await page.waitForTimeout(400);
  assert.equal(await textOf(page, "Accuracy"), "–");
  assert.ok(await button(page, "Train").isEnabled());
});

test("a learning rate that is far too high ends in an explanation", async (t) => {
  const page = await openSmallRun(t);
  for (const network of [/^The article/, "Modern dense", "Convolutional"]) {
    await choose(page, network);
    await setField(page, "Epochs", 1);
    await setField(page, "Learning rate", 1_000_000);
    await button(page, "Train").click();
    await page.getByRole("alert").filter({ hasText: "is too high" }).waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /NaN|Infinity/);
  }
});

test("the model survives a reload, and opens again from its download", async (t) => {
  const page = await openSmallRun(t);
  await setField(page, "Epochs", 1);
  const accuracy = await train(page);
  const file = await downloadFrom(page, button(page, "Download model"));
  const onnx = await downloadFrom(page, button(page, "Export to ONNX"));
  assert.ok(onnx.equals(nn.loadModel(file).toOnnx()));

  await modelIsKept(page, "train");
  await page.reload();
  await outputShows(page, "Accuracy", accuracy);
  assert.ok(file.equals(await downloadFrom(page, button(page, "Download model"))));

  const xor = nn.createModel({ input: [2], layers: [{ type: "dense", units: 1 }] }).save();
  for (const unsuitable of [xor, file.subarray(0, 5000)]) {
    await pickFileWith(page, button(page, "Open a model"), "other.safetensors", unsuitable);
    await page
      .getByRole("alert")
      .filter({ hasText: unsuitable === xor ? "784" : "cut short" })
      .waitFor();
    assert.equal(await textOf(page, "Accuracy"), accuracy);
  }

  await button(page, "Reset").click();
  await choose(page, "Have a model already?");
  await pickFileWith(page, button(page, "Open a model"), "mine.safetensors", file);
  await drawWithMouse(page, pad(page), 1);
  await outputShows(page, "Your model", /^1$/);
  assert.ok(onnx.equals(await downloadFrom(page, button(page, "Export to ONNX"))));
});

test("where storage is refused, it trains and advises a download", async (t) => {
  const page = await openSmallRun(t, { prepare: refuseStorage });
  await choose(page, "Modern dense");
  assert.match(await train(page), goodPercentage);
  await page.getByText("will not keep the model").waitFor();
});

test("results are not passed off as those of settings chosen since", async (t) => {
  const page = await openSmallRun(t);
  await choose(page, "The article’s");
  await train(page);
  await choose(page, "Modern dense");
  await page.getByText("The results are your last run’s.").waitFor();
  await choose(page, /^The article’s$/);
  await finished(page);
});
