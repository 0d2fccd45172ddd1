// npm run bench [topic [word...]]: times Inkling beside its peers in one Chromium run.
// A topic is a file in topics/ whose default export takes { open, browser, wanted }.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { launchChromium } from "../support/chromium.js";
import { root } from "../support/paths.js";
import { serve } from "../support/server.js";

const [only, ...words] = process.argv.slice(2);
const topics = readdirSync(new URL("topics", import.meta.url)).map((file) => file.slice(0, -3));
if (only && !topics.includes(only)) throw new Error(`The topics are ${topics.join(", ")}.`);

const browser = await launchChromium();
const servers = { plain: await serve(root), isolated: await serve(root, { isolated: true }) };

/** A fresh page from which the repository can be imported. Threads need `isolated`. */
async function open({ isolated = false } = {}) {
  const page = await browser.newPage();
  await page.goto(`${servers[isolated ? "isolated" : "plain"].url}tests/bench/in-page/blank.html`);
  return page;
}

/** Whether the command line asks for the row of this name. */
const wanted = (name) => words.length === 0 || words.some((word) => name.includes(word));

console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const topic of only ? [only] : topics) {
    console.log(`\n## ${topic}\n`);
    const { default: run } = await import(`./topics/${topic}.js`);
    await run({ open, browser, wanted });
  }
} finally {
  await browser.close();
  for (const server of Object.values(servers)) server.close();
}
