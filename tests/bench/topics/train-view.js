// The default run of #/train on the built site, timed from the click and with its download.
import { site } from "../../support/paths.js";
import { serve } from "../../support/server.js";
import { button, outputShows } from "../../support/views.js";
import { watchLongTasks } from "../long-tasks.js";
import { timePause } from "../pause.js";
import { figure, inPage, printHeader, printRow } from "../report.js";
import { workloads } from "../workloads.js";

/** Runs in the page. Presses Train and watches until the run has ended. */
function watchRun(train) {
  const accuracy = document.querySelector("output[aria-label=Accuracy]");
  const seen = {};
  const start = performance.now();
  train.click();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const seconds = (performance.now() - start) / 1000;
      const percent = Number.parseFloat(accuracy.textContent);
      if (percent >= 98) seen.to98 ??= seconds;
      if (percent >= 99) seen.to99 ??= seconds;
      if (train.textContent === "Train")
        setTimeout(() => resolve({ ...seen, percent, seconds }), 200);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

async function slowestPause(page) {
  await button(page, "Train").click();
  await outputShows(page, "Accuracy", /%/);
  const delays = [];
  while (delays.length < 5) {
    await page.waitForTimeout(230);
    delays.push(await button(page, "Pause").evaluate(timePause));
    await button(page, "Resume").click();
  }
  return Math.max(...delays);
}

const inSeconds = (seconds) => (seconds ? `${figure(seconds)} s` : "not reached");

export default async function ({ open, browser, wanted }) {
  const peerRate = await inPage(open, { file: "peers.js", name: "convNetJs" }, workloads.cnn);
  const peerEpoch = 60_000 / peerRate;
  console.log(`ConvNetJS would take ${inSeconds(peerEpoch)} for one epoch of the cnn workload.\n`);
  printHeader("#/train", "98%", "99%", "ConvNetJS's epoch ÷ that", "End", "Longest task", "Pause");
  for (const [name, isolated] of Object.entries({ threads: true, "first visit": false })) {
    if (!wanted(name)) continue;
    const server = await serve(site, { isolated });
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${server.url}#/train`, { waitUntil: "networkidle" });
    const longestTask = await watchLongTasks(page);
    const run = await button(page, "Train").evaluate(watchRun);
    printRow(
      isolated ? "with threads" : "first visit (one thread)",
      inSeconds(run.to98),
      inSeconds(run.to99),
      run.to99 ? `${figure(peerEpoch / run.to99)}×` : "–",
      `${run.percent}% at ${inSeconds(run.seconds)}`,
      await longestTask(),
      `${figure(await slowestPause(page))} ms`,
    );
    await page.close();
    server.close();
  }
}
