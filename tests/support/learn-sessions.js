// The training behind #/learn, run in Node without the page.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { load } from "inkling-nn";
import { register } from "tsx/esm/api";
import { root } from "./paths.js";

const nn = await load();
register();

/** A TypeScript module under web/learn. */
export const importLearn = (path) => import(`../../web/learn/${path}.ts`);

const { readLink } = await importLearn("link");
const { examplesFor } = await importLearn("training/examples");
const { stepsASecond } = await importLearn("training/pace");
const { Session } = await importLearn("training/session");

/** `link` is what follows the `?` in the view's address. */
export async function startSession(link) {
  const { settings, refused } = readLink(link);
  if (refused.length > 0) throw new Error(`The link is wrong in ${refused}.`);
  const open = (file) => readFile(join(root, "core/data", file));
  return new Session(nn, await examplesFor(nn, settings, open), settings);
}

/** Trains until the page would stop. `seconds` is how long that would take at the link's speed. */
export async function runToEnd(link) {
  const session = await startSession(link);
  let seconds = 0;
  while (!session.outcome) {
    seconds += session.stepsPerEpoch / stepsASecond(session);
    session.advance(session.stepsPerEpoch);
  }
  const { outcome, epoch } = session;
  const { training, test = training } = session.scores();
  session.dispose();
  return { outcome, epoch, seconds, training, test };
}

/** One run for each seed from 1 to `count`. */
export async function runSeeds(link, count) {
  const runs = [];
  for (let seed = 1; seed <= count; seed++) runs.push(await runToEnd(`${link}&seed=${seed}`));
  return runs;
}
