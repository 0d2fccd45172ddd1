// The three networks on offer, and how each is trained.
import type { MnistPart } from "virtual:mnist-parts";
import type { ModelOptions, TrainerOptions } from "inkling-nn";

export type RecipeName = "article" | "dense" | "conv";

export interface Recipe {
  label: string;
  description: string;
  model: ModelOptions;
  training: TrainerOptions & { learningRate: number; batchSize: number };
  epochs: number;
}

/** What the visitor has chosen. */
export interface Plan {
  recipe: RecipeName;
  small: boolean;
  learningRate: number;
  epochs: number;
  seed: number;
}

export const side = 28;
export const digitCount = 10;

// Batch sizes divide the 5,000 images of a part, so that no batch is short.
export const recipes: Record<RecipeName, Recipe> = {
  article: {
    label: "The article’s",
    description:
      "One hidden layer of 100 sigmoid neurons, corrected after every image, for a single pass.",
    model: {
      input: [side * side],
      layers: [
        { type: "dense", units: 100, activation: "sigmoid", bias: false },
        { type: "dense", units: digitCount, activation: "sigmoid", bias: false },
      ],
      loss: "mse",
      initialRange: 0.5,
    },
    training: {
      optimizer: "sgd",
      learningRate: 0.3,
      batchSize: 1,
      rule: "classic",
      shuffle: false,
    },
    epochs: 1,
  },
  dense: {
    label: "Modern dense",
    description: "The same idea with today’s habits: 256 ReLU neurons, dropout, softmax and Adam.",
    model: {
      input: [side * side],
      layers: [
        { type: "dense", units: 256, activation: "relu" },
        { type: "dropout", rate: 0.15 },
        { type: "dense", units: digitCount, activation: "softmax" },
      ],
      loss: "crossEntropy",
    },
    training: {
      optimizer: "adam",
      learningRate: 0.01,
      batchSize: 100,
      weightDecay: 0.05,
      schedule: "oneCycle",
    },
    epochs: 8,
  },
  conv: {
    label: "Convolutional",
    description: "Small filters slide over the image, so a stroke is recognised wherever it lies.",
    model: {
      input: [side, side, 1],
      layers: [
        // Normalising after each pool, not before it, is a quarter of the work.
        { type: "conv", filters: 8, kernel: 5, bias: false },
        { type: "maxPool", size: 2 },
        { type: "batchNorm", activation: "relu" },
        { type: "conv", filters: 32, kernel: 3, bias: false },
        { type: "maxPool", size: 2 },
        { type: "batchNorm", activation: "relu" },
        { type: "dense", units: 96, bias: false },
        { type: "batchNorm", activation: "relu" },
        { type: "dropout", rate: 0.2 },
        { type: "dense", units: digitCount, activation: "softmax" },
      ],
      loss: "crossEntropy",
    },
    training: {
      optimizer: "adam",
      learningRate: 0.02,
      batchSize: 50,
      weightDecay: 0.05,
      schedule: "oneCycle",
    },
    epochs: 5,
  },
};

export function defaultsOf(recipe: RecipeName): Pick<Plan, "recipe" | "learningRate" | "epochs"> {
  const { training, epochs } = recipes[recipe];
  return { recipe, learningRate: training.learningRate, epochs };
}

export function rowsOf(parts: readonly MnistPart[]): number {
  return parts.reduce((sum, part) => sum + part.rows, 0);
}

/** Enough for a good first model, which the visitor then has within seconds. */
const partsInFirstRound = 4;

/** A test ends each round. A round is an epoch, except that the first epoch is cut in two. */
export function roundsOf(parts: readonly MnistPart[], epochs: number): (readonly MnistPart[])[] {
  return [
    parts.slice(0, partsInFirstRound),
    parts.slice(partsInFirstRound),
    ...Array.from({ length: epochs - 1 }, () => parts),
  ].filter((round) => round.length > 0);
}

/**
 * Under "oneCycle" the rate rises and falls within each round, so that the network has settled by
 * the time of its test. Each round's peak is lower than the last.
 */
export function trainingOptions(plan: Plan, round: number, rows: number): TrainerOptions {
  const { training } = recipes[plan.recipe];
  if (training.schedule !== "oneCycle") return { ...training, learningRate: plan.learningRate };
  const learningRate = plan.learningRate / Math.sqrt(round + 1);
  return { ...training, learningRate, totalSteps: rows / training.batchSize };
}
