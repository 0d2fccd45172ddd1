// #/draw on the built site: how soon it answers the pen.
import { site } from "../../support/paths.js";
import { serve } from "../../support/server.js";
import { pad } from "../../support/views.js";
import { watchLongTasks } from "../long-tasks.js";
import { figure, printHeader, printRow } from "../report.js";

const line = (count, place) => Array.from({ length: count }, (_, i) => place(i / (count - 1)));
const ring = (x) => line(60, (t) => [x + 25 * Math.sin(t * 6.3), 160 - 50 * Math.cos(t * 6.3)]);

const drawings = {
  "one digit": [ring(100)],
  "twelve digits": line(12, (t) => ring(60 + 950 * t)),
  "a scribble of 5,000 points": [
    line(5000, (t) => [500 + 400 * Math.sin(97 * t), 160 + 120 * Math.cos(211 * t)]),
  ],
};

/** Runs in the page. Milliseconds from lifting the pen until the page last changes. */
async function draw(svg, strokes) {
  const { left, top } = svg.getBoundingClientRect();
  const send = (type, [x, y]) =>
    svg.dispatchEvent(new PointerEvent(type, { clientX: left + x, clientY: top + y }));
  let lifted = 0;
  let changed = 0;
  new MutationObserver(() => {
    changed = performance.now();
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  for (const stroke of strokes) {
    send("pointerdown", stroke[0]);
    for (const [index, point] of stroke.entries()) {
      send("pointermove", point);
      if (index % 16 === 0) await new Promise(requestAnimationFrame); // a fast pen's rate
    }
    send("pointerup", stroke.at(-1));
    lifted = performance.now();
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return changed - lifted;
}

export default async function ({ browser, wanted }) {
  const server = await serve(site);
  printHeader("#/draw", "Lifting the pen to all panels drawn", "Longest task");
  for (const [name, strokes] of Object.entries(drawings).filter(([name]) => wanted(name))) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(server.url, { waitUntil: "networkidle" });
    const longestTask = await watchLongTasks(page);
    printRow(name, `${figure(await pad(page).evaluate(draw, strokes))} ms`, await longestTask());
    await page.close();
  }
  server.close();
}
