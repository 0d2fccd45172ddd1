import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";
import {
  downloadDuring,
  downloadFrom,
  fileOf,
  modelIsKept,
  pickFileWith,
  refuseStorage,
} from "../support/files.js";
import { openView, until } from "../support/page.js";
import { button, fruitCsv, goodPercentage, outputShows, pad } from "../support/views.js";

const csvOf = (header, rows, cellsOf) =>
  [header, ...Array.from({ length: rows }, (_, row) => cellsOf(row).join(","))].join("\n");

const housesCsv = csvOf("id,area,garden,price", 150, (row) => {
  const [area, garden] = [40 + ((row * 37) % 90), row % 3 === 0];
  return [row + 1, row === 2 ? "NA" : area, garden ? "yes" : "no", 3.1 * area + (garden ? 60 : 0)];
});

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const give = (page, name, contents) =>
  page.locator("input[type=file]").setInputFiles(fileOf(name, contents));

async function drop(page, selector, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, text);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

async function openWith(t, contents, options) {
  const page = await openView(t, "#/data", options);
  await give(page, "table.csv", contents);
  return page;
}

async function train(page, score = goodPercentage) {
  await button(page, "Train").click();
  await outputShows(page, "Score", score);
}

test("Iris is scored beside guessing, and a flower is predicted from the form", async (t) => {
  const page = await openView(t, "#/data");
  await button(page, "Try Iris").click();
  await heading(page, "Predict species from 4 columns");
  await train(page);
  await outputShows(page, "Guessing", "33.3%");
  assert.equal(await page.locator(".confusion tbody td").count(), 9);
  const mattered = page.getByRole("list", { name: "Columns by importance" }).getByRole("listitem");
  assert.match(await mattered.first().textContent(), /^petal/);

  await page.getByRole("textbox", { name: "petal length" }).fill("1.4");
  await page.getByRole("textbox", { name: "petal width" }).fill("0.2");
  await outputShows(page, "Prediction", "setosa");
});

test("a number is predicted, from the columns that the visitor leaves in", async (t) => {
  const page = await openWith(t, housesCsv);
  await heading(page, "Predict price from 2 columns");
  assert.equal(await page.getByLabel("Use id as").inputValue(), "ignored");
  assert.match(await page.getByRole("columnheader", { name: /^area/ }).textContent(), /1 gap/);
  await train(page, /^(0\.9|1\.0)\d+ R²$/);
  assert.equal(await page.locator(".fit-plot circle").count(), 150);

  await page.getByLabel("Use area as").selectOption("Left out");
  await heading(page, "Predict price from 1 column");
  await page.getByText("Left out (row numbers): id.").waitFor();
  await page.getByText("Your choices have changed").waitFor();
  await train(page, /^−?0\.[0-2]\d+ R²$/);

  await page.getByLabel("Column to predict").selectOption("garden");
  await page.getByLabel("Use area as").selectOption("Number");
  await heading(page, "Predict garden from 2 columns");
  await train(page);
});

test("it says when one column settles the answer", async (t) => {
  const page = await openWith(t, fruitCsv);
  await train(page);
  await page.getByText("weight nearly settles the answer").waitFor();
});

test("a table can be dropped or pasted", async (t) => {
  const page = await openView(t, "#/data");
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(fruitCsv.replaceAll(",", "\t"));
  await button(page, "Use this table").click();
  await heading(page, "Predict fruit from 2 columns");

  await drop(page, "h1", housesCsv);
  await heading(page, "Predict price from 2 columns");

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, fruitCsv);
  await heading(page, "Predict fruit from 2 columns");
});

test("a file that is refused loses nothing", async (t) => {
  const page = await openWith(t, housesCsv);
  await page.getByLabel("Use garden as").selectOption("Left out");
  await give(page, "book.xlsx", "PK\x03\x04\x14\0\0\0");
  await page.getByRole("alert").filter({ hasText: "pick CSV" }).waitFor();

  const ragged = `${fruitCsv}\n1,red,plum,and more\n2,red,plum`;
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(ragged);
  await button(page, "Use this table").click();
  await page.getByRole("alert").filter({ hasText: "Line 122" }).waitFor();
  assert.equal(await page.getByRole("textbox").inputValue(), ragged);

  await heading(page, "Predict price from 1 column");
  await train(page, /^0\.[89]\d+ R²$/);
});

test("the form takes a decimal point, and the table's own decimal comma", async (t) => {
  const rows = Array.from({ length: 100 }, (_, row) => {
    const depth = ((row * 37) % 100) / 25 + 0.01;
    return `${depth.toFixed(2).replace(".", ",")};${depth < 2 ? "shallow" : "deep"}`;
  });
  const page = await openWith(t, ["depth;class", ...rows].join("\n"));
  await train(page);
  const answers = { 1.125: "shallow", "3,5": "deep", "1,125": "shallow", 3.5: "deep" };
  for (const [typed, answer] of Object.entries(answers)) {
    await page.getByRole("textbox", { name: "depth" }).fill(typed);
    await outputShows(page, "Prediction", answer);
  }
});

test("the form points out a number that may have been meant as thousands", async (t) => {
  const page = await openWith(t, fruitCsv.replace(/^\d+/gm, "$&00"));
  await train(page);
  await page.getByText("Seen: 4000 to 18600").waitFor();
  await page.getByRole("textbox", { name: "weight" }).fill("15.000");
  await page.getByText("Did you mean 15000?").waitFor();
});

test("another encoding is one click away", async (t) => {
  const page = await openWith(t, Buffer.from(fruitCsv.replace("fruit", "Größe"), "latin1"));
  await page.getByRole("alert").filter({ hasText: "UTF-8" }).waitFor();
  await button(page, "Western (Windows-1252)").click();
  await page.getByRole("columnheader", { name: /^Größe/ }).waitFor();
});

test("text from a file stays text, in the page and in the predictions", async (t) => {
  const page = await openWith(
    t,
    fruitCsv.replaceAll("plum", "=1+1").replace("colour", "<b>hue</b>"),
  );
  await train(page);
  await page.getByRole("columnheader", { name: /^<b>hue<\/b>/ }).waitFor();

  const rows = "<b>hue</b>,weight\nred,45\ngreen,170\n";
  const csv = await downloadDuring(page, () =>
    pickFileWith(page, button(page, "Choose rows to predict"), "new.csv", rows),
  );
  const [, light, heavy] = csv.toString().split(/\r?\n/);
  assert.match(light, /^red,45,"?'=1\+1"?,[01]/);
  assert.match(heavy, /^green,170,apple,[01]/);

  await drop(page, ".predict-file", "<b>hue</b>\nred\n");
  await page.getByRole("alert").filter({ hasText: "weight" }).waitFor();
});

test("cancelling keeps the table and the earlier model", async (t) => {
  const page = await openWith(t, fruitCsv);
  await train(page);
  const names = Array.from({ length: 60 }, (_, column) => `c${column}`);
  const noise = (row) => names.map((_, column) => Math.sin(row * 61 + column ** 3).toFixed(3));
  await give(page, "noise.csv", csvOf(names.join(","), 30_000, noise));
  await page.getByText("Columns 1 to 40 of 60").waitFor();

  await button(page, "Train").click();
  await button(page, "Cancel").click();
  await outputShows(page, "Prediction", /apple|plum/);
  assert.equal(await page.getByRole("status", { name: "Score" }).count(), 0);
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.ok(await button(page, "Train").isEnabled());
});

test("the model survives a reload, and opens again from its download", async (t) => {
  const nn = await load();
  const page = await openWith(t, fruitCsv);
  await train(page);
  const file = await downloadFrom(page, button(page, "Download model"));
  assert.equal(nn.loadModel(file).predictRow({ weight: 45, colour: "red" }).value, "plum");
  const onnx = await downloadFrom(page, button(page, "Export to ONNX"));
  assert.ok(onnx.includes('"colour"'), "the export describes its features");

  await modelIsKept(page, "data");
  await page.reload();
  await outputShows(page, "Score", goodPercentage);
  await page.getByRole("textbox", { name: "weight" }).fill("45");
  await outputShows(page, "Prediction", "plum");

  const elsewhere = await openView(t, "#/data");
  const plain = nn.createModel({ input: [2], layers: [{ type: "dense", units: 1 }] }).save();
  await elsewhere.getByText("Have a model already?").click();
  await pickFileWith(elsewhere, button(elsewhere, "Open a model"), "xor.safetensors", plain);
  await elsewhere.getByRole("alert").filter({ hasText: "not made from a table" }).waitFor();
  await give(elsewhere, "fruit.safetensors", file);
  await elsewhere.getByRole("textbox", { name: "weight" }).fill("170");
  await outputShows(elsewhere, "Prediction", "apple");
});

test("where storage is refused, it trains and advises a download", async (t) => {
  const page = await openWith(t, fruitCsv, { prepare: refuseStorage });
  await train(page);
  await page.getByText("will not keep the model").waitFor();
});

test("reading a file in another way keeps the choices made for its columns", async (t) => {
  const page = await openWith(t, housesCsv);
  await page.getByLabel("Column to predict").selectOption("area");
  await page.getByLabel("Use garden as").selectOption("Left out");
  await heading(page, "Predict area from 1 column");

  await page.getByText("Not as you expected?").click();
  await page.getByLabel("Decimal mark").selectOption(".");
  await until(() => button(page, "Train").isEnabled());
  await train(page, /R²/);
  await heading(page, "Predict area from 1 column");
});

test("what was typed is still there after a visit to another view", async (t) => {
  const page = await openWith(t, fruitCsv);
  await train(page);
  const [weight, cells] = [/^weight/, /^Cells/].map((name) => page.getByRole("textbox", { name }));
  await weight.fill("45.5");
  await button(page, "Paste").click();
  await cells.fill("a,b");

  await page.getByRole("link", { name: "Draw", exact: true }).click();
  await pad(page).waitFor();
  await page.goBack();
  assert.deepEqual([await weight.inputValue(), await cells.inputValue()], ["45.5", "a,b"]);
});
