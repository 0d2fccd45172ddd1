import { computed, signal } from "@preact/signals";

/** Each view is the folder of its name: `view.tsx` for the page, `service.ts` for the worker. */
export const views = {
  draw: { label: "Draw", title: "Draw a number" },
  learn: { label: "Learn", title: "Watch a network learn" },
  train: { label: "MNIST", title: "Train a digit reader" },
  data: { label: "Your data", title: "Train on your own table" },
} as const;

export type ViewName = keyof typeof views;

export const viewNames = Object.keys(views) as ViewName[];

/** What follows the `?` in each view's address. A view keeps it while another is shown. */
const queries = signal<Partial<Record<ViewName, string>>>({});

export const currentView = signal<ViewName>("draw");

export function addressOf(view: ViewName): string {
  const query = queries.value[view];
  return query ? `#/${view}?${query}` : `#/${view}`;
}

export function queryOf(view: ViewName): { readonly value: string } {
  return computed(() => queries.value[view] ?? "");
}

let pendingAddress: ReturnType<typeof setTimeout> | undefined;
let knownHash = "";
let wasSeen = false;

/** Whether the visitor is back at this address, by Back, Forward or a reload, not by a link. */
export const isReturnVisit = (): boolean => wasSeen;

function markAsSeen(address?: string): void {
  history.replaceState("seen", "", address);
  knownHash = location.hash;
}

/** Puts a view's settings in its address, without adding to the browser's history. */
export function setQuery(view: ViewName, query: string): void {
  queries.value = { ...queries.peek(), [view]: query };
  // Safari refuses more than 100 changes of address in 10 seconds, which a slider could ask for.
  clearTimeout(pendingAddress);
  pendingAddress = setTimeout(() => {
    // An address that has just been followed is left to its hashchange event.
    if (currentView.peek() === view && location.hash === knownHash) markAsSeen(addressOf(view));
  }, 120);
}

function followAddress(): void {
  clearTimeout(pendingAddress);
  wasSeen = history.state === "seen";
  markAsSeen();
  const [, name = "", query = ""] = /^#\/?([^?/]*)\/?(?:\?(.*))?$/.exec(location.hash) ?? [];
  const isNamed = (known: ViewName) =>
    [known, views[known].label.toLowerCase()].includes(name.toLowerCase());
  const view = viewNames.find(isNamed) ?? "draw";
  queries.value = { ...queries.peek(), [view]: query };
  currentView.value = view;
  document.title = `${views[view].title} · Inkling`;
}

addEventListener("hashchange", followAddress);
followAddress();
