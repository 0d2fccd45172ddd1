// Keeps the settings and the address in step, and brings back the last network after a reload.
import { effect, signal, untracked } from "@preact/signals";
import { keptModel } from "../models/storage";
import { queryOf, setQuery } from "../shell/router";
import { readLink, writeLink } from "./link";
import { needsRestart } from "./settings";
import { act, adopt, restart, running, service, settings } from "./state";

/** The parts of the latest link that fell back to their defaults. */
export const refusedParts = signal<readonly string[]>([]);

/** The network from the last visit, while it is not the one on show. */
export const earlierModel = signal<Uint8Array | undefined>(undefined);

const query = queryOf("learn");

function followLink(link: string): void {
  // An address without settings asks for the view as it is.
  if (link !== "" && link !== writeLink(settings.value)) {
    const { settings: linked, refused } = readLink(link);
    refusedParts.value = refused;
    adopt(linked);
    restart();
  }
  setQuery("learn", writeLink(settings.value));
}

/** Someone who follows a link gets the start that it describes; a reload carries on. */
async function bringBackLastNetwork(hadLink: boolean): Promise<void> {
  const atFirst = settings.peek();
  const { file } = (await keptModel<{ file: Uint8Array }>("learn")) ?? {};
  if (!file) return;
  const kept = await service.read(file);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const carriesOn = !hadLink || (visit?.type === "reload" && !needsRestart(kept.settings, atFirst));
  const untouched = settings.peek() === atFirst && !running.peek();
  if (carriesOn && untouched) adopt(hadLink ? atFirst : kept.settings, kept.learned);
  else earlierModel.value = file;
}

export function followAddress(): void {
  const hadLink = query.value !== "";
  effect(() => {
    const link = query.value;
    untracked(() => followLink(link));
  });
  effect(() => setQuery("learn", writeLink(settings.value)));
  void act();
  // A kept network that no longer opens leaves the visitor at the start, which is no failure.
  bringBackLastNetwork(hadLink).catch(() => undefined);
}
