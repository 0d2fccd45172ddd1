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

/** Puts a view's settings in its address, without adding to the browser's history. */
export function setQuery(view: ViewName, query: string): void {
  queries.value = { ...queries.peek(), [view]: query };
  // Safari refuses more than 100 changes of address in 10 seconds, which a slider could ask for.
  clearTimeout(pendingAddress);
  pendingAddress = setTimeout(() => {
    if (currentView.peek() === view) history.replaceState(null, "", addressOf(view));
  }, 120);
}

let pendingAddress: ReturnType<typeof setTimeout> | undefined;

function followAddress(): void {
  clearTimeout(pendingAddress);
  const [, name, query = ""] = /^#\/?([^?/]*)\/?(?:\?(.*))?$/.exec(location.hash) ?? [];
  const view = viewNames.find((known) => known === name) ?? "draw";
  queries.value = { ...queries.peek(), [view]: query };
  currentView.value = view;
  document.title = `${views[view].title} · Inkling`;
}

addEventListener("hashchange", followAddress);
followAddress();
