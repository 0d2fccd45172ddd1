// Memory while #/learn trains, resets and reshapes. MINUTES=10 gives the long run.
import { launchChromium } from "../../support/chromium.js";
import { site } from "../../support/paths.js";
import { serve } from "../../support/server.js";
import { printHeader, printRow } from "../report.js";

const minutes = Number(process.env.MINUTES ?? 0.5);
const samples = 5;

/** Runs in the page: goes round the problems for this long, and returns how many runs it made. */
async function exercise(milliseconds) {
  const rest = (time) => new Promise((resolve) => setTimeout(resolve, time));
  async function press(name, time = 30) {
    const named = (button) => (button.ariaLabel ?? button.textContent) === name;
    [...document.querySelectorAll("button")].find(named).click();
    await rest(time);
  }
  const problems = [...document.querySelectorAll(".problems input")];
  const reshapes = ["Add a layer", "Add a neuron to layer 1", "Reset"];
  let runs = 0;
  // Whole rounds, so that every sample is taken on the same problem.
  for (const end = performance.now() + milliseconds; performance.now() < end; ) {
    for (const problem of problems) {
      problem.click();
      await rest(30);
      for (const reshape of reshapes) {
        await press(reshape);
        await press("Train", 120);
        runs++;
      }
      for (let toggle = 0; toggle < 2; toggle++) await press("One step, slowly");
    }
  }
  return runs;
}

export default async function () {
  // Without this flag, a measurement waits for the next collection of garbage.
  const browser = await launchChromium(["--enable-blink-features=ForceEagerMeasureMemory"]);
  const server = await serve(site, { isolated: true });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${server.url}#/learn?speed=5`);
  await page.getByRole("button", { name: "Settings" }).click();
  const devtools = await page.context().newCDPSession(page);

  printHeader("Minutes", "Runs", "Page, MB", "Worker and module, MB", "DOM nodes");
  const start = performance.now();
  let runs = 0;
  for (let sample = 0; sample < samples; sample++) {
    runs += await page.evaluate(exercise, (60_000 * minutes) / samples);
    await devtools.send("HeapProfiler.collectGarbage");
    const { bytes, breakdown } = await page.evaluate(() =>
      performance.measureUserAgentSpecificMemory(),
    );
    const inWorkers = breakdown
      .filter(({ attribution }) => attribution.some(({ scope }) => /Worker/.test(scope)))
      .reduce((sum, part) => sum + part.bytes, 0);
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    const megabytes = [bytes - inWorkers, inWorkers].map((size) => (size / 1e6).toFixed(2));
    printRow(((performance.now() - start) / 60_000).toFixed(1), runs, ...megabytes, nodes);
  }
  await browser.close();
  server.close();
}
