import type { MainModule } from "./builds.js";
import { DivergedError, OutOfMemoryError } from "./errors.js";

type Binding = (...values: unknown[]) => unknown;

/**
 * One running module. Its functions throw what C++ threw.
 * @internal
 */
export class Engine {
  readonly native: MainModule;
  #failure: Error | undefined;
  #stage: Float32Array = new Float32Array(0);

  constructor(module: MainModule) {
    module.onFailure((kind: string, message: string) => {
      if (kind === "memory") this.#failure = new OutOfMemoryError();
      else this.#failure = kind === "diverged" ? new DivergedError(message) : new Error(message);
    });
    const functions = Object.entries(module).filter(([, value]) => typeof value === "function");
    const checked = functions.map(([name, binding]) => [name, this.#checked(binding as Binding)]);
    this.native = Object.fromEntries(checked) as MainModule;
  }

  /** A stretch of the module's memory for small calls. Ask again after a call, which may move it. */
  stage(count: number): Float32Array {
    // A view's length drops to zero when the memory grows.
    if (this.#stage.length < count) this.#stage = this.native.stage(count);
    return this.#stage;
  }

  #checked(binding: Binding): Binding {
    return (...values) => {
      const result = binding(...values);
      const failure = this.#failure;
      if (failure === undefined) return result;
      this.#failure = undefined;
      throw failure;
    };
  }
}
