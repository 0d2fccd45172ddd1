import { createHash } from "node:crypto";

/** CSV text whose rows are the arrays that `cellsOf` returns. */
export function tableText(header, rows, cellsOf) {
  return [header, ...Array.from({ length: rows }, (_, row) => cellsOf(row))].join("\n");
}

/** Seeded numbers from 0 to 1. Neighbouring seeds give unrelated ones. */
export function randomFrom(seed) {
  let count = 0;
  return () => createHash("md5").update(`${seed} ${count++}`).digest().readUInt32LE() / 2 ** 32;
}
