// Working the view #/learn as a visitor does.
import { openView } from "./page.js";
import { button } from "./views.js";

export const flatOut = "speed=5";

/** `link` is what follows the `?` in the address. */
export async function openLearn(t, link, options) {
  const page = await openView(t, `#/learn?${link}`, options);
  await page.locator(".diagram").waitFor();
  return page;
}

export const figure = (page, name) => page.getByRole("status", { name, exact: true }).textContent();

/** A number as the page sets it, such as "−1,234.5" or "96.0%". */
export const numberIn = (text) => Number.parseFloat(text.replaceAll("−", "-").replaceAll(",", ""));

export const epochOf = async (page) => numberIn(await figure(page, "Epoch"));

/** Waits for the run to end by itself, and returns what the page says about it. */
export async function verdictOf(page) {
  const verdict = page.locator(".verdict").filter({ has: page.locator("strong") });
  await verdict.waitFor();
  await button(page, "Train").waitFor();
  return verdict.textContent();
}

export async function trainToEnd(page) {
  await button(page, "Train").click();
  return verdictOf(page);
}

/** Goes to another link in the same tab, and waits until its untrained network is shown. */
export async function followLink(page, link) {
  await page.evaluate((link) => location.assign(`#/learn?${link}`), link);
  await page.getByText("Untrained").waitFor();
}
