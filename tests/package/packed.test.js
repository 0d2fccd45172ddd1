import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder } from "../support/folder.js";
import { root } from "../support/paths.js";
import { installApp, run, testInstalledPackage } from "./consumer.js";

const folder = emptyFolder();
const tarball = run(root, "npm", "pack", "--silent", "--pack-destination", folder).trim();
const app = installApp(join(folder, tarball));

test("installing the packed library runs no script and brings no other package", () => {
  const { packages } = JSON.parse(readFileSync(join(app, "package-lock.json"), "utf8"));
  assert.deepEqual(Object.keys(packages), ["", "node_modules/inkling-nn"]);
  assert.ok(!packages["node_modules/inkling-nn"].hasInstallScript);
});

testInstalledPackage(app);
