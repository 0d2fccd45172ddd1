import type { Hue } from "../../shared/palette";
import type { Field } from "../training/snapshot";

/** By class. A single output runs from the first to the second. */
export const classColors: readonly Hue[] = ["orange", "blue", "green"];

/** For each cell of a field: an index into `classColors`, and how strongly it shows, up to 1. */
export interface Tint {
  classOf(cell: number): number;
  strengthOf(cell: number): number;
}

/** Orange below `middle` and blue above, in full at `reach` from it. */
export function signedTint(field: Field, unit: number, middle: number, reach: number): Tint {
  const offset = (cell: number) => (field.values[cell * field.units + unit] ?? 0) - middle;
  return {
    classOf: (cell) => (offset(cell) < 0 ? 0 : 1),
    strengthOf: (cell) => Math.min(Math.abs(offset(cell)) / reach, 1),
  };
}

/** One class's colour, as strong as its output. */
export function classTint({ values, units }: Field, unit: number): Tint {
  return { classOf: () => unit, strengthOf: (cell) => values[cell * units + unit] ?? 0 };
}

/** For each cell, how far a class is ahead of the best of the others. */
export function leadsOf({ values, units }: Field, unit: number): number[] {
  const leads: number[] = [];
  for (let first = 0; first < values.length; first += units) {
    let rival = -Infinity;
    for (let other = 0; other < units; other++) {
      if (other !== unit) rival = Math.max(rival, values[first + other] ?? 0);
    }
    leads.push((values[first + unit] ?? 0) - rival);
  }
  return leads;
}

/** The leading class's colour, as strong as its lead. */
export function leaderTint(leads: readonly number[][]): Tint {
  const classOf = (cell: number) => leads.findIndex((own) => (own[cell] ?? 0) >= 0);
  return { classOf, strengthOf: (cell) => leads[classOf(cell)]?.[cell] ?? 0 };
}
