// From the page's settings to the library's options.
import type { Examples, Exercise, Inkling, Model, TrainerOptions } from "inkling-nn";
import { problems } from "../problems";
import {
  applies,
  articleOf,
  neuronNames,
  outputActivation,
  type Settings,
  type WeightEdit,
} from "../settings";

export interface LayerWeights {
  /** [inputs][units] */
  weights: Float32Array;
  /** Empty without a bias. */
  biases: Float32Array;
}

export function makeExercise(nn: Inkling, examples: Examples, settings: Settings): Exercise {
  const article = articleOf(settings);
  return nn.createExercise(examples, {
    testShare: settings.test / 100,
    seed: settings.seed,
    scaling: article?.scaling ?? problems[settings.problem].scaling,
    softTargets: article?.softTargets,
    features: applies("features", settings) ? settings.features : [],
    added: settings.points.flat(),
  });
}

/** The network as it starts: from the seed, or the article, and then the visitor's edits. */
export function makeModel(nn: Inkling, settings: Settings): Model {
  const { hidden, activation, bias, loss, seed } = settings;
  const [inputs = 0, ...sizes] = neuronNames(settings).map((names) => names.length);
  const start = articleOf(settings)?.startingWeights;
  const model = nn.createModel({
    input: [inputs],
    layers: sizes.map((units, layer) => ({
      type: "dense",
      units,
      bias,
      activation: layer < hidden.length ? activation : outputActivation(settings),
    })),
    loss,
    seed,
    initialRange: typeof start === "number" ? start : problems[settings.problem].initialRange,
  });
  if (typeof start === "object" && hidden.length === 0)
    model.setParameter("layers.0.weight", start);
  for (const edit of settings.weights) editWeight(model, edit);
  return model;
}

export function trainerOptions(settings: Settings): TrainerOptions {
  const { optimizer, penalty, strength } = settings;
  return {
    optimizer: optimizer === "adam" ? "adam" : "sgd",
    momentum: optimizer === "momentum" ? 0.9 : 0,
    learningRate: settings.rate,
    batchSize: settings.batch,
    l1: penalty === "l1" ? strength : 0,
    l2: penalty === "l2" ? strength : 0,
    rule: settings.rule,
    shuffle: articleOf(settings)?.shuffle ?? true,
  };
}

export function editWeight(model: Model, { layer, from, to, value }: WeightEdit): void {
  const name = `layers.${layer}.${from === "bias" ? "bias" : "weight"}`;
  const units = model.outputShapes[layer]?.[2] ?? 0;
  const values = model.getParameter(name);
  values[from === "bias" ? to : from * units + to] = value;
  model.setParameter(name, values);
}

export function weightsOf(model: Model): LayerWeights[] {
  const hasBias = model.parameters.some(({ name }) => name.endsWith("bias"));
  return model.outputShapes.map((_, layer) => ({
    weights: model.getParameter(`layers.${layer}.weight`),
    biases: hasBias ? model.getParameter(`layers.${layer}.bias`) : new Float32Array(),
  }));
}

export function setWeights(model: Model, layers: readonly LayerWeights[]): void {
  for (const [layer, { weights, biases }] of layers.entries()) {
    model.setParameter(`layers.${layer}.weight`, weights);
    if (biases.length > 0) model.setParameter(`layers.${layer}.bias`, biases);
  }
}
