// npm run test:git-install
// npm clones the last commit and compiles all of it again, so this has a command of its own.
import { pathToFileURL } from "node:url";
import { root } from "../support/paths.js";
import { installApp, testInstalledPackage } from "./consumer.js";

testInstalledPackage(installApp(`git+${pathToFileURL(root)}`));
