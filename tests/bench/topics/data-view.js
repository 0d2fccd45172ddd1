// #/data on the built site, from choosing a file to downloading its predictions.
import { button, outputShows } from "../../support/views.js";
import { watchLongTasks } from "../long-tasks.js";
import { figure, printHeader, printRow } from "../report.js";

const tables = [
  ["orders", 200],
  ["survey", 50_000],
  ["prices", 1_000_000],
  ["genes", 300],
  ["mnist", 60_000],
];

// These three run in the page.
async function makeFile({ name, rows }) {
  const { files } = await import("/tests/bench/in-page/table-files.js");
  const file = new File([await files[name](rows)], "table.csv");
  await file.slice(-1).text();
  const transfer = new DataTransfer();
  transfer.items.add(file);
  return transfer;
}

function drop(element, dataTransfer) {
  element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/** Seconds until `selector` is on the page. Playwright's own waits look too seldom. */
function secondsUntil(selector) {
  const start = performance.now();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(selector)) resolve((performance.now() - start) / 1000);
    }).observe(document.body, { subtree: true, childList: true });
  });
}

export default async function ({ open, wanted }) {
  printHeader("#/data", "Rows", "Open, s", "Train, s", "Predict the file, s", "Longest task");
  for (const [name, rows] of tables.filter(([name]) => wanted(name))) {
    const page = await open({ isolated: true });
    await page.goto(new URL("/dist/site/#/data", page.url()).href, { waitUntil: "networkidle" });
    const file = await page.evaluateHandle(makeFile, { name, rows });
    const longestTask = await watchLongTasks(page);
    const time = async (selector, action) =>
      (await Promise.all([page.evaluate(secondsUntil, selector), action()]))[0];

    const opening = await time(".preview", () => page.locator(".drop-zone").evaluate(drop, file));
    const training = await time("#report", () => button(page, "Train").dispatchEvent("click"));
    await outputShows(page, "Score", /\d/);
    const predicting = await time(".predict-file .success", () =>
      page.locator(".predict-file").evaluate(drop, file),
    );
    printRow(name, ...[rows, opening, training, predicting].map(figure), await longestTask());
    await page.close();
  }
}
