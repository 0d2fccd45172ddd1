import { type ColorName, type Hue, type Rgb, rgbColor } from "../../shared/palette";
import type { Field } from "../training/snapshot";

/** By class. A single output runs from the first to the second. */
export const classColors: readonly Hue[] = ["orange", "blue", "green"];

/** A colour and how strongly it shows, from 0 to 1, for one cell of a field. */
export type Tint = (cell: number) => readonly [Hue, number];

/** Orange below `middle` and blue above, in full at `reach` from it. */
export function signedTint(field: Field, unit: number, middle: number, reach: number): Tint {
  return (cell) => {
    const value = ((field.values[cell * field.units + unit] ?? 0) - middle) / reach;
    return [value < 0 ? "orange" : "blue", Math.min(Math.abs(value), 1)];
  };
}

/** One class's colour, as strong as its output. */
export function classTint(field: Field, unit: number): Tint {
  return (cell) => [classColors[unit] ?? "blue", field.values[cell * field.units + unit] ?? 0];
}

/** The leading class of a cell, and by how much it leads the next. */
export function leader({ values, units }: Field, cell: number): [unit: number, lead: number] {
  const outputs = [...values.subarray(cell * units, (cell + 1) * units)];
  const [first = 0, second = 0] = [...outputs].sort((a, b) => b - a);
  return [outputs.indexOf(first), first - second];
}

const known = new Map<string, Rgb>();

/** Reading a colour from the style sheet is too slow to repeat for every cell. */
export function rgbOf(name: ColorName, dark: boolean): Rgb {
  const key = `${name} ${dark}`;
  const rgb = known.get(key) ?? rgbColor(name);
  known.set(key, rgb);
  return rgb;
}
