// npm run native -- [--asan | --tsan] [target...]
// Builds native targets, and runs those that are unit tests.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { nativeProject } from "./cmake.ts";
import { run } from "./shell.ts";

const { values, positionals: targets } = parseArgs({
  options: { asan: { type: "boolean" }, tsan: { type: "boolean" } },
  allowPositionals: true,
});

const { folder, build } = nativeProject(values.asan ? "asan" : values.tsan ? "tsan" : "release");
build(...targets);
for (const test of targets.filter((target) => target.endsWith("_test"))) {
  run(join(folder, test), []);
}
