// Whether #/learn stays responsive while it trains flat out.
import { site } from "../../support/paths.js";
import { serve } from "../../support/server.js";
import { watchLongTasks } from "../long-tasks.js";
import { timePause } from "../pause.js";
import { figure, printHeader, printRow } from "../report.js";

/** Noise keeps these from being solved, so that their runs last. */
const links = {
  "spiral, 3 layers": "problem=spiral&noise=60&batch=1&rate=0.002",
  "the largest network":
    "problem=three&noise=100&batch=1&rate=0.001&hidden=12,12,12,12,12&features=x,y,xx,yy,xy,sinx,siny",
};

/** Runs in the page: trains for some seconds, starting over as runs end, and counts the pictures. */
async function watchTraining(seconds) {
  const [train, , reset] = document.querySelectorAll(".toolbar button");
  let pictures = 0;
  const changes = { subtree: true, attributes: true };
  new MutationObserver(() => pictures++).observe(document.querySelector(".contours"), changes);
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    if (train.textContent === "Train") for (const button of [reset, train]) button.click();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return pictures;
}

async function slowestPause(page) {
  const train = page.locator(".button.primary");
  const delays = [];
  while (delays.length < 8) {
    await page.getByRole("button", { name: "Reset" }).click();
    await train.click();
    await page.waitForTimeout(100 + 7 * delays.length);
    if ((await train.textContent()) !== "Pause")
      throw new Error("The run ended too soon to pause.");
    delays.push(await train.evaluate(timePause));
  }
  return Math.max(...delays);
}

export default async function ({ browser, wanted }) {
  const seconds = 6;
  const server = await serve(site, { isolated: true });
  printHeader("#/learn, flat out", "Longest task", "Pictures a second", "Slowest Pause");
  for (const [name, link] of Object.entries(links).filter(([name]) => wanted(name))) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${server.url}#/learn?${link}&speed=5`, { waitUntil: "networkidle" });
    await page.locator(".diagram").waitFor();
    const longestTask = await watchLongTasks(page);
    const pictures = await page.evaluate(watchTraining, seconds);
    printRow(
      name,
      await longestTask(),
      figure(pictures / seconds),
      `${figure(await slowestPause(page))} ms`,
    );
    await page.close();
  }
  server.close();
}
