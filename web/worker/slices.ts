// Long work in the worker is cut into slices, so that a Pause or a question gets in between.
import { nextTurn } from "inkling-nn";

/** Long enough that the gaps cost nothing, short enough that a Pause feels instant. */
const sliceMs = 16;

/** Runs one piece of work at a time; starting another stops the one before. */
export class Runner {
  private current = 0;

  /**
   * Calls `work`, which should take a few milliseconds at most, until it returns "done" or
   * `stop()` is called. "idle" means that it is ahead of its pace. `afterSlice` is the place to
   * report progress.
   */
  async run(
    work: () => "more" | "idle" | "done",
    afterSlice?: () => void,
  ): Promise<"done" | "stopped"> {
    const ticket = ++this.current;
    while (ticket === this.current) {
      const deadline = performance.now() + sliceMs;
      let state = work();
      while (state === "more" && performance.now() < deadline) state = work();
      if (state === "done") return "done";
      afterSlice?.();
      await (state === "idle" ? new Promise((wake) => setTimeout(wake, sliceMs)) : nextTurn());
    }
    return "stopped";
  }

  stop(): void {
    this.current++;
  }
}
