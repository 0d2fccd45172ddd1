// The theme's colours for a canvas, which cannot use CSS variables.
import { matchesMedia } from "./media";

export type Hue = "blue" | "orange" | "green";
export type ColorName = "paper" | "card" | "ink" | "soft" | "line" | Hue | `${Hue}-fill`;
export type Rgb = readonly [red: number, green: number, blue: number];

/** Read it while painting, and repaint when it changes. */
export const isDark = matchesMedia("(prefers-color-scheme: dark)");

export function rgbColor(name: ColorName): Rgb {
  const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  const packed = Number.parseInt(hex.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}
