// The theme's colours for a canvas, which cannot use CSS variables.
import { signal } from "@preact/signals";

export type ColorName = "paper" | "card" | "ink" | "soft" | "line" | "blue" | "orange" | "green";
export type Rgb = readonly [red: number, green: number, blue: number];

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Read it while painting, and repaint when it changes. */
export const isDark = signal(darkScheme.matches);
darkScheme.addEventListener("change", () => {
  isDark.value = darkScheme.matches;
});

/** As "#rrggbb". */
export function cssColor(name: ColorName): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export function rgbColor(name: ColorName): Rgb {
  const packed = Number.parseInt(cssColor(name).slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}
