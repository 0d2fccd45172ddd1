import { refuse, requireObject } from "./arguments.js";
import { nextTurn } from "./next-turn.js";
import type { Cancellable } from "./table-types.js";

const sliceMs = 25;

/**
 * Reports the progress of long work, and gives others the chance to cancel it.
 * @internal
 */
export class Pace {
  readonly #options: Cancellable;
  #sliceEnd = performance.now() + sliceMs;

  constructor(options: Cancellable) {
    requireObject(options, "options");
    const { signal, onProgress } = options;
    if (signal !== undefined && !(signal instanceof AbortSignal)) {
      refuse("signal", "an AbortSignal", signal);
    }
    if (onProgress !== undefined && typeof onProgress !== "function") {
      refuse("onProgress", "a function", onProgress);
    }
    signal?.throwIfAborted();
    this.#options = options;
  }

  /** Call it between small pieces of work. */
  async reached(fraction: number | undefined): Promise<void> {
    if (performance.now() > this.#sliceEnd) {
      if (fraction !== undefined) this.#options.onProgress?.(fraction);
      await nextTurn();
      this.#sliceEnd = performance.now() + sliceMs;
    }
    this.#options.signal?.throwIfAborted();
  }

  finished(): void {
    this.#options.onProgress?.(1);
  }
}
