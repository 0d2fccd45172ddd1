// The main path of each view, for tests that are about something else: hosting, or accessibility.
import { drawWithMouse } from "./drawing.js";

export const pad = (page) => page.getByLabel("Drawing pad");
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the output of this name shows text that matches. */
export const outputShows = (page, name, hasText) =>
  page.getByRole("status", { name, exact: true }).filter({ hasText }).waitFor();

export const goodPercentage = /^(100|9\d)(\.\d+)?\s?%/;

/** A table whose last column follows from its first. */
export const fruitCsv = [
  "weight,colour,fruit",
  ...Array.from({ length: 120 }, (_, row) => {
    const [weight, fruit] = row % 2 ? [150 + (row % 37), "apple"] : [40 + (row % 23), "plum"];
    return `${weight},${["red", "green", "yellow"][row % 3]},${fruit}`;
  }),
].join("\n");

const click = (control) => control.click();

/** Each takes the page, already on that view, and how to press a button. */
export const mainPaths = {
  async "#/draw"(page) {
    await drawWithMouse(page, pad(page), 7);
    await outputShows(page, "Reading", /^7$/);
  },
  async "#/learn?problem=xor&seed=1"(page, press = click) {
    await press(button(page, "Train"));
    await outputShows(page, "Accuracy", /^100/);
  },
  async "#/train"(page, press = click) {
    await press(button(page, "Train"));
    await outputShows(page, "Accuracy", goodPercentage);
  },
  async "#/data"(page, press = click) {
    const file = { name: "fruit.csv", mimeType: "text/csv", buffer: Buffer.from(fruitCsv) };
    await page.locator("input[type=file]").first().setInputFiles(file);
    await press(button(page, "Train"));
    await outputShows(page, "Score", goodPercentage);
  },
};
