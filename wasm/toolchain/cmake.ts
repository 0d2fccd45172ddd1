import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { findEmscripten } from "./emscripten.ts";
import { findProgram, output, root, run } from "./shell.ts";

/** Each native configuration has a folder of its name under build/. */
const nativeSettings = {
  release: [],
  asan: ["-DINKLING_SANITIZE=address,undefined", "-DINKLING_BUILD_COMMAND=OFF"],
  tsan: ["-DINKLING_SANITIZE=thread", "-DINKLING_BUILD_COMMAND=OFF"],
};

export type NativeConfiguration = keyof typeof nativeSettings;

export interface Project {
  folder: string;
  /** Builds the targets, or all if none is named. */
  build(...targets: string[]): void;
}

export const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? availableParallelism());

function configure(name: string, settings: string[], env = process.env): Project {
  const folder = join(root, "build", name);
  const isNew = !existsSync(join(folder, "CMakeCache.txt"));
  const generator = isNew && findProgram("ninja") ? ["-G", "Ninja"] : [];
  output("cmake", ["-B", folder, ...generator, ...settings], { env });
  return {
    folder,
    build(...targets) {
      const only = targets.flatMap((target) => ["--target", target]);
      run("cmake", ["--build", folder, "--parallel", String(jobs), ...only], { env });
    },
  };
}

export function nativeProject(configuration: NativeConfiguration): Project {
  return configure(configuration, nativeSettings[configuration]);
}

/** A quick link leaves the module larger. Only a project `withTests` fetches Catch2. */
export function wasmProject({ quickLink = false, withTests = false } = {}): Project {
  const { toolchainFile, env } = findEmscripten();
  const settings = [
    "--no-warn-unused-cli",
    `-DCMAKE_TOOLCHAIN_FILE=${toolchainFile}`,
    `-DINKLING_QUICK_LINK=${quickLink}`,
    `-DINKLING_BUILD_TESTS=${withTests}`,
  ];
  return configure("wasm", settings, env);
}
