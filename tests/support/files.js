// Files that go into the page and come out of it, and the models that it keeps.
import { readFile } from "node:fs/promises";

export const fileOf = (name, contents) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(contents),
});

/** The bytes of the download that `action` starts. */
export async function downloadDuring(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path());
}

export const downloadFrom = (page, control) => downloadDuring(page, () => control.click());

export async function pickFileWith(page, control, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles(fileOf(name, contents));
}

/** Waits until the page has stored a model for this view. */
export function modelIsKept(page, view) {
  return page.evaluate(async (view) => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
    while (!(await indexedDB.databases()).some(({ name }) => name === "inkling")) await pause();
    const database = await resultOf(indexedDB.open("inkling"));
    const count = () => resultOf(database.transaction("models").objectStore("models").count(view));
    while ((await count()) === 0) await pause();
  }, view);
}

/** As in a browser that blocks site data. */
export function refuseStorage(page) {
  return page.addInitScript(() => {
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
}
