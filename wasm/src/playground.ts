import {
  finiteNumber,
  floats,
  type Numbers,
  refuse,
  requireObject,
  seedOrRandom,
  size,
} from "./arguments.js";
import type { ExerciseHandle } from "./builds.js";
import type { Engine } from "./engine.js";
import { Owner } from "./owner.js";

/** Rows as a person sees them, before they are scaled or encoded for a network. */
export interface Examples<Values extends Numbers = Float32Array> {
  columns: number;
  /** 0 where the answer is a quantity. */
  classes: number;
  /** Flat, row by row. */
  inputs: Values;
  /** For each row a class, counted from 0, or the quantity. */
  answers: Values;
}

export interface PointSetOptions {
  /** 400 by default. */
  rows?: number;
  /** From 0, the default, to 1. */
  noise?: number;
  seed?: number;
}

export type FeatureName = "x" | "y" | "xx" | "yy" | "xy" | "sinx" | "siny";

/** In the order of the C++ enum. */
const scalings = ["none", "standard", "maximum", "soft"] as const;

/**
 * "standard" gives the training rows mean 0 and deviation 1. "maximum" is value / the column's
 * maximum + 0.01, and "soft" turns 0 and 1 into 0.01 and 0.99.
 */
export type InputScaling = (typeof scalings)[number];

export interface ExerciseOptions {
  /** The share of rows held out, 0 by default. */
  testShare?: number;
  seed?: number;
  scaling?: InputScaling;
  /** Targets of 0.01 and 0.99, for 0 and 1. */
  softTargets?: boolean;
  /** The network's inputs, for rows of two columns. By default they are the columns. */
  features?: readonly FeatureName[];
  /** More training rows, flat: each its inputs and then its answer. */
  added?: Numbers;
}

/** A small problem made ready for a network: split, scaled and encoded. */
export class Exercise extends Owner<ExerciseHandle> {
  /** The training rows, with the added ones last, and then the test rows. */
  readonly examples: Examples;
  readonly trainingRows: number;
  /** Two classes share one output; more get one each. */
  readonly outputSize: number;
  /** Flat, in the order of `examples`. */
  readonly targets: Float32Array;
  /** A column's value reaches the network, or its features, as value · scale + offset. */
  readonly scales: Float32Array;
  readonly offsets: Float32Array;

  /** @internal */
  constructor(engine: Engine, handle: ExerciseHandle | null) {
    super(engine, handle, "exercise");
    const described = engine.native.describeExercise(this.handle);
    this.examples = described.examples;
    this.trainingRows = described.trainingRows;
    this.outputSize = described.outputSize;
    this.targets = described.targets;
    this.scales = described.scales;
    this.offsets = described.offsets;
  }

  /** The network's inputs for any rows of the same columns. */
  prepare(inputs: Numbers): Float32Array {
    return this.engine.native.prepareRows(this.handle, floats(inputs, "inputs"));
  }

  /** Each row's class or quantity, from the network's outputs. */
  answersFrom(outputs: Numbers): Float32Array {
    return this.engine.native.answersFrom(this.handle, floats(outputs, "outputs"));
  }

  /** Evenly spaced rows of one or two columns. Two run as a picture's pixels do, from the top. */
  grid(low: number, high: number, cells: number): Float32Array {
    const [from, to] = [finiteNumber(low, "low"), finiteNumber(high, "high")];
    return this.engine.native.gridOf(this.handle, from, to, size(cells, "cells"));
  }
}

/** @internal */
export function pointSet(engine: Engine, name: string, options: PointSetOptions = {}): Examples {
  if (typeof name !== "string") refuse("name", "a string", name);
  requireObject(options, "The point set's options");
  const { rows = 400, noise = 0, seed } = options;
  const [count, blur] = [size(rows, "rows"), finiteNumber(noise, "noise")];
  return engine.native.pointSet(name, count, blur, seedOrRandom(seed));
}

/** @internal */
export function createExercise(
  engine: Engine,
  examples: Examples<Numbers>,
  options: ExerciseOptions = {},
): Exercise {
  requireObject(examples, "examples");
  requireObject(options, "The exercise's options");
  const { testShare = 0, scaling = "none", features = [], added = [] } = options;
  if (!scalings.includes(scaling)) refuse("scaling", `one of ${scalings.join(", ")}`, scaling);
  if (!Array.isArray(features)) refuse("features", "an array of names", features);
  const rows = {
    columns: size(examples.columns, "columns"),
    classes: examples.classes === 0 ? 0 : size(examples.classes, "classes"),
    inputs: floats(examples.inputs, "inputs"),
    answers: floats(examples.answers, "answers"),
  };
  const settings = {
    testShare: finiteNumber(testShare, "testShare"),
    seed: seedOrRandom(options.seed),
    scaling: scalings.indexOf(scaling),
    softTargets: Boolean(options.softTargets),
    features: features.map(String),
    added: floats(added, "added"),
  };
  return new Exercise(engine, engine.native.createExercise(rows, settings));
}
