// From a file or a stream to pieces of checked UTF-8.
import { describe, refuse } from "./arguments.js";
import type { TableSource } from "./table-types.js";

/** The bytes are not text in the encoding that was asked for. Another `encoding` may read them. */
export class TableEncodingError extends Error {
  override name = "TableEncodingError";
}

const sliceBytes = 2 ** 21;
const pieceBytes = 2 ** 16;

const saveAsCsv =
  'In Excel, LibreOffice or Numbers, choose "Save As" or "Export", pick CSV, and open that file.';

/** How other kinds of file start, one character a byte. They are used only to word a refusal. */
const otherFiles = [
  ["PK\x03\x04", `a workbook (.xlsx, .ods) or a zip archive, not a text file. ${saveAsCsv}`],
  ["\xd0\xcf\x11\xe0", `an Excel workbook (.xls), not a text file. ${saveAsCsv}`],
  ["\x1f\x8b", "compressed with gzip. Unpack it, and open the CSV file inside."],
  ["PAR1", "a Parquet file. Export the table as CSV, and open that."],
  ["%PDF", "a PDF document, not a table. Open a CSV file."],
  ["\x89PNG", "a picture, not a table. Open a CSV file."],
  ["\xff\xd8\xff", "a picture, not a table. Open a CSV file."],
] as const;

/** Each slice is fetched while the one before it is being read. */
async function* slicesOf(blob: Blob): AsyncGenerator<Uint8Array> {
  const sliceAt = (at: number) => {
    const slice = blob.slice(at, at + sliceBytes).arrayBuffer();
    slice.catch(() => undefined); // it is awaited later, or not needed
    return slice;
  };
  let next = sliceAt(0);
  for (let at = 0; at < blob.size; at += sliceBytes) {
    const bytes = new Uint8Array(await next);
    next = sliceAt(at + sliceBytes);
    yield bytes;
  }
}

async function* chunksOf(source: TableSource): AsyncGenerator<unknown> {
  if (typeof source === "string") {
    yield new TextEncoder().encode(source);
  } else if (source instanceof Uint8Array || source instanceof ArrayBuffer) {
    yield source instanceof Uint8Array ? source : new Uint8Array(source);
  } else if (source instanceof Blob) {
    yield* slicesOf(source);
  } else if (source instanceof ReadableStream) {
    // Safari's streams are not iterable.
    const reader = source.getReader();
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    } finally {
      reader.cancel().catch(() => undefined);
    }
  } else if (Symbol.asyncIterator in Object(source)) {
    yield* source;
  } else {
    refuse("source", "a Blob, a stream of bytes, a Uint8Array or a table's text", source);
  }
}

function sizeOf(source: TableSource): number | undefined {
  if (typeof source === "string") return source.length;
  if (source instanceof Blob) return source.size;
  return "byteLength" in Object(source) ? (source as ArrayBuffer).byteLength : undefined;
}

function strictDecoder(encoding = "utf-8"): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    return refuse("encoding", 'a label such as "utf-8", "windows-1252" or "utf-16"', encoding);
  }
}

/** Why `bytes`, which follow `line - 1` whole lines, are not text. */
function refusal(start: string, bytes: Uint8Array, encoding: string, line: number): Error {
  const other = otherFiles.find(([signature]) => start.startsWith(signature));
  if (other) return new Error(`This file is ${other[1]}`);
  const name = encoding.toUpperCase();
  if (!name.startsWith("UTF-16") && /^\xff\xfe|^\xfe\xff|^.\0.\0|^\0.\0./s.test(start)) {
    return new TableEncodingError(
      `This file is in the UTF-16 encoding, not ${name}. ` +
        `Choose the encoding "utf-16${/^[\xfe\0]/.test(start) ? "be" : "le"}", or save it as UTF-8.`,
    );
  }
  // The first characters may be the rest of one that began in the piece before.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  const before = /^.{3}[^\0\ufffd]*(?=[\0\ufffd])/s.exec(text)?.[0] ?? "";
  return new TableEncodingError(
    `Line ${line + before.split(/\r\n?|\n/).length - 1} has bytes that are not ${name} text. ` +
      'Choose the encoding that the file was saved in, such as "windows-1252", or save it as UTF-8.',
  );
}

/**
 * The source as pieces of UTF-8, each with the share that has been read, where that is known.
 * `lineReached` tells on which line the pieces so far end.
 * @internal
 */
export async function* utf8Pieces(
  source: TableSource,
  encoding: string | undefined,
  lineReached: () => number,
): AsyncGenerator<[Uint8Array, number | undefined]> {
  const decoder = strictDecoder(typeof source === "string" ? "utf-8" : encoding);
  const size = sizeOf(source);
  let start = "";
  let done = 0;
  const decode = (bytes: Uint8Array, stream: boolean) => {
    try {
      const text = decoder.decode(bytes, { stream });
      // Zero bytes are valid UTF-8, but they come from UTF-16 or a binary file.
      if (!text.includes("\0")) return text;
    } catch {
      // Worded below.
    }
    throw refusal(start, bytes, decoder.encoding, lineReached());
  };

  for await (const chunk of chunksOf(source)) {
    if (!(chunk instanceof Uint8Array)) {
      throw new Error(`source must give chunks of bytes, but gave ${describe(chunk)}.`);
    }
    for (let at = 0; at < chunk.length; at += pieceBytes) {
      const bytes = chunk.subarray(at, at + pieceBytes);
      start += String.fromCharCode(...bytes.subarray(0, 4 - start.length));
      done += bytes.length;
      const text = decode(bytes, true);
      const utf8 = decoder.encoding === "utf-8" ? bytes : new TextEncoder().encode(text);
      yield [utf8, size && Math.min(done / size, 1)];
    }
  }
  decode(new Uint8Array(), false);
}
