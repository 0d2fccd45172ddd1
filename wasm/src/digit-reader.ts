import { floats, type Numbers, refuse, requireLength, wholeNumber } from "./arguments.js";
import type { Engine } from "./engine.js";
import { fetchFile } from "./fetch-file.js";
import { Model, modelHandle } from "./model.js";

/** Where the pen went between touching down and lifting: [x, y] points, y downwards, any scale. */
export type Stroke = readonly Numbers[];

export interface ReadDigit {
  digit: number;
  /** Of 0 to 9, supposing that it is a digit at all. They add up to 1. */
  probabilities: Float32Array;
  /** False for a letter, a scribble, or a digit that could be another. */
  sure: boolean;
  runnerUp: number;
  /** The probability that it is no digit. Always 0 from a model with only ten outputs. */
  notDigit: number;
  /** Which of the strokes make it up, as indices. */
  strokes: number[];
  /** The 28×28 input that the model saw. */
  image: Float32Array;
}

export interface Reading {
  /** Every digit from left to right, sure or not. */
  text: string;
  digits: ReadDigit[];
}

/** Reads handwritten numbers with a model that takes images like MNIST's. */
export class DigitReader {
  readonly model: Model;
  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine, model: Model) {
    engine.native.requireDigitNetwork(modelHandle(engine, model));
    this.model = model;
    this.#engine = engine;
  }

  /** Reads one row of digits, of at most 100,000 points. */
  read(strokes: readonly Stroke[]): Reading {
    return this.#engine.native.readStrokes(this.model.handle, ...flatten(strokes));
  }

  /** For each of a read digit's 784 pixels, how far its ink speaks for that digit: −1 to 1. */
  evidence(read: { image: Numbers; digit: number }): Float32Array {
    requireLength(read?.image, 28 * 28, "image");
    if (wholeNumber(read.digit, "digit", 0) > 9) refuse("digit", "from 0 to 9", read.digit);
    const image = floats(read.image, "image");
    return this.#engine.native.inkEvidenceOf(this.model.handle, image, read.digit);
  }

  /** Disposes its model. */
  dispose(): void {
    this.model.dispose();
  }
}

const maxPoints = 100_000;

function flatten(strokes: readonly Stroke[]): [coordinates: Float64Array, lengths: Uint32Array] {
  if (!Array.isArray(strokes)) refuse("strokes", "an array of strokes", strokes);
  const lengths = Uint32Array.from(strokes, (stroke, s) =>
    Array.isArray(stroke) ? stroke.length : refuse(`strokes[${s}]`, "an array of points", stroke),
  );
  const points = lengths.reduce((sum, length) => sum + length, 0);
  // C++ has the same limit, but a refusal here comes before the copy.
  if (points > maxPoints) refuse("The number of points in strokes", "at most 100,000", points);

  const coordinates = new Float64Array(2 * points);
  let at = 0;
  strokes.forEach((stroke: Stroke, s) => {
    for (let p = 0; p < stroke.length; p++) {
      const x = stroke[p]?.[0];
      const y = stroke[p]?.[1];
      if (typeof x !== "number" || typeof y !== "number") {
        refuse(`strokes[${s}][${p}]`, "a point [x, y] of two finite numbers", stroke[p]);
      }
      coordinates[at++] = x;
      coordinates[at++] = y;
    }
  });
  return [coordinates, lengths];
}

/** @internal */
export async function loadDigitReader(
  engine: Engine,
  url: string | URL = new URL("./models/digits.safetensors", import.meta.url),
): Promise<DigitReader> {
  if (typeof url !== "string" && !(url instanceof URL)) refuse("url", "a string or a URL", url);
  return new DigitReader(
    engine,
    new Model(engine, engine.native.loadNetwork(await fetchFile(url))),
  );
}
