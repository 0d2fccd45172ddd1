// npm run screenshot -- "#/learn?problem=iris" folder [button to press] [seconds to wait]
// Saves a view of the built site at two widths, light and dark.
import { join } from "node:path";
import { launchChromium } from "./chromium.js";
import { site } from "./paths.js";
import { serve } from "./server.js";

const [address = "#/draw", folder = "build/screenshots", button, seconds = 1] =
  process.argv.slice(2);
const server = await serve(site);
const browser = await launchChromium();
const page = await browser.newPage({ serviceWorkers: "block" });
page.on("pageerror", (error) => console.error(error));
page.on("console", (message) => message.type() === "error" && console.error(message.text()));

await page.goto(server.url + address, { waitUntil: "networkidle" });
if (button) await page.getByRole("button", { name: button, exact: true }).click();
await page.waitForTimeout(seconds * 1000);

for (const width of [1280, 390]) {
  for (const colorScheme of ["light", "dark"]) {
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });
    await page.waitForTimeout(300);
    const path = join(folder, `${width}-${colorScheme}.png`);
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
}
await browser.close();
server.close();
