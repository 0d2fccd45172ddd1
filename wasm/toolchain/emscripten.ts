import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { condaPrefix, fail, findProgram, output } from "./shell.ts";

const emscriptenVersion = "4.0.9";
// conda-forge's Emscripten comes with binaryen 117, which fails on every optimised link.
const binaryenVersion = "121";

export interface Emscripten {
  toolchainFile: string;
  env: NodeJS.ProcessEnv;
}

const toolchainFile = (compiler: string): string =>
  join(dirname(realpathSync(compiler)), "cmake/Modules/Platform/Emscripten.cmake");

/** Emscripten 4 from PATH, or else the pinned one, which is installed on first use. */
export function findEmscripten(): Emscripten {
  const onPath = findProgram("em++");
  if (onPath && output(onPath, ["-dumpversion"]).startsWith("4.")) {
    return { toolchainFile: toolchainFile(onPath), env: process.env };
  }

  const prefix = condaPrefix("emscripten", emscriptenVersion);
  const binaryen = condaPrefix("binaryen", binaryenVersion);
  if (!prefix || !binaryen) {
    fail(
      "Inkling needs Emscripten 4 to compile its C++ to WebAssembly. Install micromamba " +
        "(https://mamba.readthedocs.io), mamba or conda, and this command fetches Emscripten " +
        "itself. Or put em++ 4 on PATH (https://emscripten.org/docs/getting_started).",
    );
  }
  return {
    toolchainFile: toolchainFile(join(prefix, "bin/em++")),
    // The prefix has its own Node and linker, so it stays off PATH.
    env: { ...process.env, EMSDK_PYTHON: join(prefix, "bin/python3"), EM_BINARYEN_ROOT: binaryen },
  };
}
