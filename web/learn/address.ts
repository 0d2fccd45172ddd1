// Keeps the settings and the address in step, and brings back the last network on a return.
import { effect, signal, untracked } from "@preact/signals";
import { keptModel } from "../models/storage";
import { isReturnVisit, queryOf, setQuery } from "../shell/router";
import { readLink, writeLink } from "./link";
import { needsRestart } from "./settings";
import { act, adopt, restart, running, service, settings } from "./state";

/** The parts of the latest link that fell back to their defaults. */
export const refusedParts = signal<readonly string[]>([]);

/** The network that was last trained, while it is not the one on show. */
export const earlierModel = signal<Uint8Array | undefined>(undefined);

const query = queryOf("learn");

/** Someone who follows a link gets the start that it describes; someone who returns carries on. */
async function bringBackLastNetwork(hasLink: boolean): Promise<void> {
  const [atFirst, returning] = [settings.peek(), isReturnVisit()];
  const { file } = (await keptModel<{ file: Uint8Array }>("learn")) ?? {};
  if (!file) return;
  const kept = await service.read(file);
  const carriesOn = !hasLink || (returning && !needsRestart(kept.settings, atFirst));
  const untouched = settings.peek() === atFirst && !running.peek();
  earlierModel.value = carriesOn && untouched ? undefined : file;
  if (carriesOn && untouched) adopt(hasLink ? atFirst : kept.settings, kept.learned);
}

function followLink(link: string, isFirst: boolean): void {
  // An address without settings asks for the view as it is.
  const isOther = link !== "" && link !== writeLink(settings.value);
  if (isOther) {
    const { settings: linked, refused } = readLink(link);
    refusedParts.value = refused;
    adopt(linked);
    restart();
  }
  // A kept network that no longer opens leaves the visitor at the start, which is no failure.
  if (isOther || isFirst) bringBackLastNetwork(link !== "").catch(() => undefined);
  setQuery("learn", writeLink(settings.value));
}

export function followAddress(): void {
  let isFirst = true;
  effect(() => {
    const link = query.value;
    untracked(() => followLink(link, isFirst));
    isFirst = false;
  });
  effect(() => setQuery("learn", writeLink(settings.value)));
  void act();
}
