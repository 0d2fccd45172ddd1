import { describe } from "./arguments.js";
import type { Engine } from "./engine.js";

export interface Handle {
  delete(): void;
}

/** Owns an object in the module's memory. One that is forgotten is freed when it is collected. */
export abstract class Owner<Owned extends Handle = Handle> {
  /** @internal */
  readonly engine: Engine;
  readonly #noun: string;
  #handle: Owned | undefined;

  /** @internal */
  constructor(engine: Engine, handle: Owned | null, noun: string) {
    this.engine = engine;
    this.#handle = handle ?? undefined;
    this.#noun = noun;
  }

  /** @internal */
  get handle(): Owned {
    if (this.#handle === undefined) throw new Error(`This ${this.#noun} has been disposed.`);
    return this.#handle;
  }

  /** Frees its memory now. Calling it again does nothing. */
  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
  }
}

/**
 * The handle of an argument that must be of the given class, and from the same `load()`.
 * @internal
 */
export function handleOf<Owned extends Handle>(
  engine: Engine,
  value: unknown,
  type: abstract new (...values: never[]) => Owner<Owned>,
  name: string,
  maker: string,
): Owned {
  if (!(value instanceof type)) {
    throw new Error(`${name} must come from ${maker}, but is ${describe(value)}.`);
  }
  if (value.engine !== engine) throw new Error(`${name} belongs to another call of load().`);
  return value.handle;
}
