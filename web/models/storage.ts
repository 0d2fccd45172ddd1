// The latest model of each view, kept in IndexedDB so that it survives a reload.
import { signal } from "@preact/signals";
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import type { ViewName } from "../shell/router";

/** True once a model could not be kept. The page works on, and advises a download. */
export const storageRefused = signal(false);

const store: UseStore = createStore("inkling", "models");

/** `record` holds the model's file and whatever else the view needs to show it again. */
export async function keepModel(view: ViewName, record: object): Promise<void> {
  try {
    await set(view, record, store);
    storageRefused.value = false;
  } catch {
    storageRefused.value = true;
    await forgetModel(view); // An older model must not come back as the latest.
  }
}

export async function keptModel<Kept>(view: ViewName): Promise<Kept | undefined> {
  try {
    return await get<Kept>(view, store);
  } catch {
    return undefined;
  }
}

export async function forgetModel(view: ViewName): Promise<void> {
  try {
    await del(view, store);
  } catch {
    // Where storage is refused there is nothing to forget.
  }
}
