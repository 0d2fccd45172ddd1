import { figure } from "./report.js";

/** Starts watching the main thread. The result words its longest task since. */
export async function watchLongTasks(page) {
  const durations = await page.evaluateHandle(() => {
    const seen = [];
    const note = (tasks) => seen.push(...tasks.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return seen;
  });
  return async () => {
    const seen = await durations.jsonValue();
    return seen.length > 0 ? `${figure(Math.max(...seen))} ms` : "under 50 ms";
  };
}
