import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { findEmscripten } from "./emscripten.ts";
import { findProgram, root, run } from "./shell.ts";

/** Each native configuration has a folder of its name under build/. */
const nativeSettings = {
  release: [],
  asan: ["-DINKLING_SANITIZE=address,undefined"],
  tsan: ["-DINKLING_SANITIZE=thread"],
};

export type NativeConfiguration = keyof typeof nativeSettings;

function build(name: string, settings: string[], targets: string[], env = process.env): string {
  const folder = join(root, "build", name);
  const isNew = !existsSync(join(folder, "CMakeCache.txt"));
  const generator = isNew && findProgram("ninja") ? ["-G", "Ninja"] : [];
  run("cmake", ["-B", folder, "--log-level=NOTICE", ...generator, ...settings], { env });

  const jobs = env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  const only = targets.flatMap((target) => ["--target", target]);
  run("cmake", ["--build", folder, "--parallel", jobs, ...only], { env });
  return folder;
}

/** Builds the targets, or all if none is named, and returns the folder that holds them. */
export function buildNative(configuration: NativeConfiguration, targets: string[] = []): string {
  return build(configuration, nativeSettings[configuration], targets);
}

/** The same with Emscripten. A quick link leaves the module larger. */
export function buildWasm(targets: string[], { quickLink = false } = {}): string {
  const { toolchainFile, env } = findEmscripten();
  const settings = [
    "--no-warn-unused-cli",
    `-DCMAKE_TOOLCHAIN_FILE=${toolchainFile}`,
    `-DINKLING_LINK_LEVEL=${quickLink ? "-O1" : "-O3"}`,
  ];
  return build("wasm", settings, targets, env);
}
