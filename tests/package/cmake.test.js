import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder } from "../support/folder.js";
import { root } from "../support/paths.js";
import { run } from "./consumer.js";

const prefix = emptyFolder();
run(root, "cmake", "--install", "build/release", "--prefix", prefix);

test("cmake --install gives the command", () => {
  assert.match(run(prefix, join(prefix, "bin/inkling"), "--help"), /reproduce/);
});

const build = emptyFolder();

test("find_package(inkling) gives a library that learns", () => {
  const source = join(root, "tests/package/cmake-app");
  run(build, "cmake", "-S", source, `-DCMAKE_PREFIX_PATH=${prefix}`);
  run(build, "cmake", "--build", ".");
  assert.equal(run(build, join(build, "app")).trim(), "0 1");
});
