import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "inkling-nn";

const nn = await load();
const text = "Größe,Straße\n1.5,Café\n2,東京\n,CAFE\u0301\n4,😀\n";
const bytes = Buffer.from(text);

function contentsOf(table) {
  const { rows, columns, notices } = table;
  const values = columns.map(({ name }) => [table.numbers(name), table.categories(name)]);
  table.dispose();
  return { rows, columns, notices, values };
}

const read = async (source, options) => contentsOf(await nn.readTable(source, options));

test("a table has its columns, values and suggested target", async () => {
  const table = await nn.readTable(new Blob([text]));
  assert.equal(table.rows, 4);
  assert.equal(table.suggestedTarget, "Straße");
  assert.deepEqual(
    table.columns.map(({ name, kind, missing }) => [name, kind, missing]),
    [
      ["Größe", "number", 1],
      ["Straße", "category", 0],
    ],
  );
  assert.deepEqual([...table.numbers("GRÖßE")], [1.5, 2, Number.NaN, 4]);
  assert.deepEqual(table.categories("Straße").labels, ["Café", "東京", "😀"]);
  assert.throws(() => table.numbers("Höhe"), /no column named "Höhe".*"Größe", "Straße"/);
  table.dispose();
  assert.throws(() => table.numbers("Größe"), /disposed/);
});

test("every kind of source gives the same table", async () => {
  const expected = await read(text);
  const { buffer } = Uint8Array.from(bytes);
  for (const source of [bytes, buffer, new Response(bytes).body, Readable.from([bytes])]) {
    assert.deepEqual(await read(source), expected);
  }
});

test("a Blob of several parts, larger than the reader's buffer, is read whole", async () => {
  const parts = ["a,b\n", "", "1.5,é\n".repeat(200_000), "2.5,", "x"];
  assert.deepEqual(await read(new Blob(parts)), await read(parts.join("")));
  await assert.rejects(nn.readTable(new Blob([])), /empty/);
});

test("any split of the bytes gives the same table, in UTF-8 and UTF-16", async () => {
  const expected = await read(text);
  const cuts = fc.array(fc.nat(100), { maxLength: 40 });
  const property = fc.asyncProperty(
    cuts,
    fc.constantFrom("utf-8", "utf-16le"),
    async (at, encoding) => {
      const file = Buffer.from(`\ufeff${text}`, encoding);
      const ends = [0, ...at.sort((a, b) => a - b), file.length];
      const chunks = ends.slice(1).map((end, i) => file.subarray(ends[i], end));
      assert.deepEqual(await read(Readable.from(chunks), { encoding }), expected);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test("other encodings are refused by name, and read when asked for", async () => {
  const windows = Buffer.from(`a,b\n${"1,x\n".repeat(30_000)}2,caf\xe9 \x80\n3,x\n`, "latin1");
  const name = "TableEncodingError";
  await assert.rejects(nn.readTable(windows), { name, message: /Line 30002 .* not UTF-8/ });
  const table = await nn.readTable(windows, { encoding: "windows-1252" });
  assert.deepEqual(table.categories("b").labels, ["x", "café €"]);

  for (const start of ["\ufeff", ""]) {
    const wide = Buffer.from(`${start}a,b\n1,2\n`, "utf16le");
    await assert.rejects(nn.readTable(wide), { name, message: /UTF-16.*"utf-16le"/ });
    await assert.rejects(nn.readTable(wide.swap16()), { name, message: /"utf-16be"/ });
  }
  await assert.rejects(nn.readTable(bytes.subarray(0, -2)), { name, message: /Line 5/ });
});

test("a workbook is told how to become CSV", async () => {
  for (const start of ["PK\x03\x04\x14\0\0\0", "\xd0\xcf\x11\xe0\xa1\xb1"]) {
    await assert.rejects(nn.readTable(Buffer.from(start, "latin1")), /workbook.*Save As.*CSV/);
  }
});

test("wrong arguments are named, and the next call works", async () => {
  await assert.rejects(nn.readTable(42), /source must be a Blob/);
  await assert.rejects(nn.readTable(Readable.from(["a,b"])), /chunks of bytes/);
  await assert.rejects(nn.readTable(bytes, { encoding: "klingon" }), /encoding must be/);
  await assert.rejects(nn.readTable(bytes, { header: "yes" }), /header must be/);
  await assert.rejects(nn.readTable(bytes, { decimal: ";" }), /decimal must be/);
  assert.equal((await read(bytes)).rows, 4);
});

function endless(line, onCancel) {
  const chunk = Buffer.from(line.repeat(Math.ceil(50_000 / line.length)));
  return new ReadableStream({ pull: (stream) => stream.enqueue(chunk), cancel: onCancel });
}

test("reading can be cancelled, and lets go of its stream", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort());
  let wasCancelled = false;
  const stream = endless("1.5,x\n", () => {
    wasCancelled = true;
  });
  await assert.rejects(nn.readTable(stream, controller), { name: "AbortError" });
  assert.ok(wasCancelled);
});

test("an endless table is refused at 100 million cells, within 1.5 × 4 bytes a cell", async () => {
  const own = await load();
  await assert.rejects(
    own.readTable(endless(`${"1,".repeat(999)}1\n`)),
    /Line 100001 .*100 million/,
  );
  assert.ok(own.memoryBytes < 1.5 * 4e8);
});
