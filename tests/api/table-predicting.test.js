import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "inkling-nn";
import * as ort from "onnxruntime-web";
import { randomFrom, tableText } from "../support/tables.js";

ort.env.wasm.numThreads = 1;
const nn = await load();
const fit = async (text) => (await nn.fit(await nn.readTable(text), { seed: 1 })).model;
const predict = async (model, text) => model.predictTable(await nn.readTable(text));

// Saved the German way. Lyon's things are dear from 1,000 on, and Oslo's from 3,000.
const random = randomFrom(1);
const shop = tableText("id;label;unit price;town", 200, (row) => {
  const [price, town] = [random() * 4000, row % 2 ? "Lyon" : "Oslo"];
  const label = price > (town === "Lyon" ? 1000 : 3000) ? "dear" : "cheap";
  const written =
    row % 20 === 7 ? -99_999 : price.toLocaleString("de", { maximumFractionDigits: 1 });
  return [row, label, written, row === 4 ? "Rome" : town].join(";");
});
const model = await fit(shop);

test("columns are found by name, or by order with or without the target", async () => {
  const files = [
    "id;label;unit price;town\n1;;2.000;Lyon\n2;;2.000;Oslo",
    "TOWN,extra,Unit_Price\n lyon ,x,2000\nOSLO,y,2000",
    "town\tunit price\nLyon\t2,000\nOslo\t2,000.0",
    "1,cheap,2000,Lyon\n2,dear,2000,Oslo",
    "1,,2000,Lyon\n2,,2000,Oslo",
    "1,2000,Lyon\n2,2000,Oslo",
    "1,2000,Lyon,\n2,2000,Oslo,",
    "2000,Lyon\n2000,Oslo",
  ];
  for (const file of files) assert.deepEqual(await predict(model, file), ["dear", "cheap"], file);
});

test("a file of one row is predicted, even one that looks like a header", async () => {
  assert.deepEqual(await predict(model, "3.900;Oslo"), ["dear"]);
  assert.deepEqual(await predict(model, "unit price,town\n3900,Oslo"), ["dear"]);
  assert.deepEqual(await predict(model, "unit price,town\n"), []);

  const pets = tableText("coat,call,pet", 40, (row) =>
    row % 2 ? ["fur", "bark", "dog"] : ["feathers", "tweet", "bird"],
  );
  const labelsOnly = await fit(pets);
  assert.deepEqual(await predict(labelsOnly, "fur,bark"), ["dog"]);
  assert.deepEqual(await predict(labelsOnly, "feathers,tweet\nfur,bark"), ["bird", "dog"]);
  assert.match(await (await labelsOnly.predictCsv("fur,bark")).csv.text(), /\nfur,bark,dog,/);
});

test("a column that is absent is named", async () => {
  await assert.rejects(predict(model, "id,unit price\n1,20"), /no column named "town"/);
  await assert.rejects(predict(model, "1,2,3,4,5"), /5 columns.*with or without "label"/);
  assert.throws(() => model.predictRow({ "unit price": 1, twon: "Oslo" }), /"twon".*"town"/);
  assert.throws(() => model.predictRow({}), /"unit price", "town"/);
  assert.throws(() => model.predictRow({ town: {} }), /"town" must be text/);
});

test("a row's text is read as the training table was, and a number as itself", () => {
  const lyon = (price) => model.predictRow({ "unit price": price, town: "Lyon" });
  assert.equal(lyon("2.125").value, "dear");
  assert.deepEqual(lyon("2.125"), lyon(2125));
  assert.deepEqual(lyon(2.125), lyon("2,125"));
  for (const gap of [undefined, Number.NaN, "", "NA", -99_999]) {
    assert.deepEqual(lyon(gap), lyon(null));
  }
  assert.match(lyon("lots").notices[0], /"lots" in "unit price": not a number/);
  assert.match(lyon(1e30).notices[0], /far outside/);
  const { probabilities, notices } = model.predictRow({ town: "Bern" });
  assert.ok(Math.abs(probabilities[0] + probabilities[1] - 1) < 1e-5);
  assert.match(notices.join(), /not given: "unit price".*"Bern" in "town"/);
});

test("one value's decimal mark does not change how its neighbour is read", async () => {
  const german = await fit(tableText("a;b;y", 30, (row) => `${row}00,5;${row % 4},5;${row}`));
  assert.deepEqual(
    german.predictRow({ a: "2.100", b: 1.5 }),
    german.predictRow({ a: 2100, b: 1.5 }),
  );
});

test("a saved model opens with identical predictions", async () => {
  const opened = nn.loadModel(model.save());
  assert.deepEqual([opened.fields, opened.labels], [model.fields, model.labels]);
  assert.deepEqual(await predict(opened, shop), await predict(model, shop));
  const row = { "unit price": "1.100", town: "Lyon" };
  assert.deepEqual(opened.predictRow(row), model.predictRow(row));
  opened.dispose();
  opened.dispose();
  assert.throws(() => opened.predictRow(row), /disposed/);
});

test("the CSV holds the file's own rows, and no cell that runs as a formula", async () => {
  const notes = ["=1+1", "+cmd", "-2+3", "@A1", "\t=A1", "＝A1", "-5", 'say "hi",\nÅsa', "007"];
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const file = tableText("=note,unit price,town", notes.length, (row) => [
    quoted(notes[row]),
    "3900.50",
    "Oslo",
  ]);
  const { csv, rows } = await model.predictCsv(new Blob([file]));
  const safe = ["'=1+1", "'+cmd", "'-2+3", "'@A1", "'=A1", "'＝A1", "-5", quoted(notes[7]), "007"];
  assert.equal(rows, notes.length);
  assert.deepEqual(
    (await csv.text()).split("\r\n").map((line) => line.replace(/,(1|0\.\d+)$/, ",p")),
    [
      "'=note,unit price,town,predicted label,probability",
      ...safe.map((note) => `${note},3900.50,Oslo,dear,p`),
      "",
    ],
  );
});

test("a long file with semicolons comes back with semicolons and decimal commas", async () => {
  const file = tableText("unit price;town", 12_000, (row) => `${row % 4000},5;Lyon`);
  const { csv } = await model.predictCsv(file);
  assert.match(await csv.text(), /\n1000,5;Lyon;\w+;0,\d+\r/);
  const { labels, codes } = (await nn.readTable(csv)).categories("predicted label");
  assert.deepEqual(
    Array.from(codes, (code) => labels[code]),
    await predict(model, file),
  );
});

test("the ONNX export's description is enough to prepare its inputs", async () => {
  const clamp = (x, { low, high }) => Math.min(Math.max(x, low), high);
  const { inputs } = JSON.parse(model.metadata.table_inputs);
  const formulas = {
    scaled(x, { center, scale }) {
      const z = (x - center) / scale;
      return Math.abs(z) > 4 ? Math.sign(z) * Math.min(4 + Math.log(Math.abs(z) - 3), 8) : z;
    },
    ramp: (x, input) => (clamp(x, input) - clamp(input.center, input)) / (input.high - input.low),
    isLabel: (x, { label }) => Number(x === label),
    isOther: (x) => Number(!inputs.some(({ label }) => label === x)),
    isGap: () => 0,
  };
  const file = model.toOnnx();
  assert.ok(Buffer.from(file).includes(model.metadata.table_inputs));
  const session = await ort.InferenceSession.create(file);
  for (const [price, town] of [
    [1010, "Lyon"],
    [20_000, "Bern"],
    [1e9, "Lyon"],
    [null, "Oslo"],
  ]) {
    const row = { "unit price": price, town };
    const values = Float32Array.from(inputs, (input) =>
      row[input.column] === null
        ? Number(input.value === "isGap")
        : formulas[input.value](row[input.column], input),
    );
    const prepared = model.prepare(await nn.readTable(`unit price,town\n${price},${town}`));
    assert.ok(values.every((value, i) => Math.abs(value - prepared[i]) < 1e-5));
    const { output } = await session.run({ input: new ort.Tensor(values, [1, values.length]) });
    assert.ok(Math.abs(output.data[0] - model.predictRow(row).probabilities[0]) < 1e-4);
  }
});

test("a file with commas between cells and in its numbers keeps both", async () => {
  const { csv } = await model.predictCsv(
    'unit price,town,n,m\n"1000,5",Lyon,7,-2\n"20,25",Oslo,8,9',
  );
  assert.match(await csv.text(), /\n"1000,5",Lyon,7,-2,\w+,"0,\d+"\r/);
});
