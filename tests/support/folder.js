import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder outside the checkout, removed when the test file ends. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "inkling-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
