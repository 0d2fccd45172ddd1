// The theme's colours for a canvas, which cannot use CSS variables.
import { computed } from "@preact/signals";
import { matchesMedia } from "./media";

export type Hue = "blue" | "orange" | "green";
export type ColorName = "paper" | "card" | "ink" | "soft" | "line" | Hue | `${Hue}-fill`;
export type Rgb = readonly [red: number, green: number, blue: number];

const isDark = matchesMedia("(prefers-color-scheme: dark)");

/** Reading the style sheet is too slow to repeat for every picture, so only a new scheme does it. */
const known = computed(() => {
  void isDark.value;
  return new Map<ColorName, Rgb>();
});

function readColor(name: ColorName): Rgb {
  const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  const packed = Number.parseInt(hex.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}

/** A component that calls it while rendering is drawn again when the scheme changes. */
export function rgbColor(name: ColorName): Rgb {
  const color = known.value.get(name) ?? readColor(name);
  known.value.set(name, color);
  return color;
}
