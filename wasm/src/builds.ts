import { fetchFile } from "./fetch-file.js";
import type { MainModule } from "./generated/simd.js";

export type * from "./generated/simd.js";

export type Build = "simd" | "relaxed" | "threads";

export interface InstantiateOptions {
  /** How many threads the `threads` build starts, besides the calling one. */
  workerCount: number;
  /** Where this build's .wasm file is, if not beside the library. */
  wasmUrl?: string | URL | undefined;
}

// Bundlers find these files only if each path is written out.
const files = {
  simd: () => ({
    script: import("./generated/simd.js"),
    wasm: new URL("./generated/simd.wasm", import.meta.url),
  }),
  relaxed: () => ({
    script: import("./generated/relaxed.js"),
    wasm: new URL("./generated/relaxed.wasm", import.meta.url),
  }),
  threads: () => ({
    script: import("./generated/threads.js"),
    wasm: new URL("./generated/threads.wasm", import.meta.url),
  }),
};

/** Downloads one build and starts it. Rejects if it cannot run here. */
export async function instantiate(
  build: Build,
  { workerCount, wasmUrl }: InstantiateOptions,
): Promise<MainModule> {
  const { script, wasm } = files[build]();
  const [{ default: start }, wasmBinary] = await Promise.all([script, fetchFile(wasmUrl ?? wasm)]);
  return new Promise((resolve, reject) => {
    const onThreadFailure = () => reject(new Error("A thread could not be started."));
    start({ wasmBinary, workerCount, onThreadFailure }).then(resolve, reject);
  });
}
