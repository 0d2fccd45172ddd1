import { relaxedSimd, simd } from "wasm-feature-detect";
import { refuse, requireObject, wholeNumber } from "./arguments.js";
import { type Build, instantiate } from "./builds.js";
import { Engine } from "./engine.js";

export interface LoadOptions {
  /** The most threads to use. By default, one for each core, up to 4. */
  threads?: number;
  /** Use this build and no other. */
  build?: Build;
  /** Where each build's .wasm file is, if not beside the library. */
  wasmUrls?: Partial<Record<Build, string | URL>>;
}

const builds: Build[] = ["threads", "relaxed", "simd"];
const mostThreads = 8;

/** Shared memory reserves its whole 2 GB at once, which can fail, notably on iOS. */
function canShareMemory(): boolean {
  if (!globalThis.crossOriginIsolated || typeof Worker === "undefined") return false;
  try {
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 2 ** 15, shared: true });
    return memory.buffer instanceof SharedArrayBuffer;
  } catch {
    return false;
  }
}

/** The builds that should work here, best first. */
async function usableBuilds(wantsThreads: boolean): Promise<Build[]> {
  if (typeof WebAssembly === "undefined" || !(await simd())) {
    throw new Error(
      "Inkling needs WebAssembly with SIMD, which is missing or switched off here. " +
        "Chrome 97, Firefox 114, Safari 16.4 and Node 20 have it.",
    );
  }
  if (!(await relaxedSimd())) return ["simd"];
  return wantsThreads && canShareMemory() ? builds : ["relaxed", "simd"];
}

/**
 * Starts the best build that works.
 * @internal
 */
export async function start(
  options: LoadOptions,
): Promise<{ engine: Engine; build: Build; threads: number }> {
  requireObject(options, "options");
  const { threads: asked = 4, build: only, wasmUrls } = options;
  const cores = globalThis.navigator?.hardwareConcurrency ?? 1;
  const most = Math.min(wholeNumber(asked, "threads"), cores, mostThreads);
  if (only !== undefined && !builds.includes(only)) {
    refuse("build", '"simd", "relaxed" or "threads"', only);
  }
  const usable = await usableBuilds(most > 1 || only === "threads");
  let failure: unknown = new Error(`The ${only} build cannot run here.`);
  for (const build of usable.filter((name) => name === (only ?? name))) {
    const threads = build === "threads" ? most : 1;
    try {
      const module = await instantiate(build, {
        workerCount: threads - 1,
        wasmUrl: wasmUrls?.[build],
      });
      const engine = new Engine(module);
      engine.native.setThreadCount(threads);
      return { engine, build, threads };
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}
