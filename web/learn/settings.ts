// One table of settings drives the controls, the link and what a change does to a running network.
import type { FeatureName } from "inkling-nn";
import type { Option } from "../shared/controls";
import {
  type Article,
  isPointSet,
  isRegression,
  isTruthTable,
  type Problem,
  type ProblemName,
  problems,
} from "./problems";

/** A weight, or with `from: "bias"` a bias. Layers and neurons count from 0. */
export interface WeightEdit {
  layer: number;
  from: number | "bias";
  to: number;
  value: number;
}

export interface Settings {
  problem: ProblemName;
  seed: number;
  article: boolean;
  hidden: readonly number[];
  activation: "sigmoid" | "tanh" | "relu" | "linear";
  bias: boolean;
  loss: "crossEntropy" | "mse";
  features: readonly FeatureName[];
  optimizer: "sgd" | "momentum" | "adam";
  rate: number;
  batch: number;
  rule: "gradient" | "classic";
  penalty: "none" | "l1" | "l2";
  strength: number;
  /** These two are percentages. */
  noise: number;
  test: number;
  /** The visitor's own training rows, each its inputs and then its answer. */
  points: readonly (readonly number[])[];
  /** Changes to the starting weights. */
  weights: readonly WeightEdit[];
  speed: number;
  /** The training row of the slow step, counted from 1; 0 while that is closed. */
  row: number;
  /** The columns of the scatter plot. */
  across: number;
  up: number;
}

export type SettingName = keyof Settings;

export const limits = { layers: 5, neurons: 12, points: 200, height: 1.6, weight: 1000 };

export const featureLabels: Record<FeatureName, string> = {
  x: "x",
  y: "y",
  xx: "x²",
  yy: "y²",
  xy: "x·y",
  sinx: "sin πx",
  siny: "sin πy",
};

/** `factor` multiplies the problem's own pace. */
export const speeds = [
  { label: "Single steps", factor: 0 },
  { label: "Very slow", factor: 0.05 },
  { label: "Slow", factor: 0.3 },
  { label: "Normal", factor: 1 },
  { label: "Fast", factor: 4 },
  { label: "Flat out", factor: Number.POSITIVE_INFINITY },
];

export type Control =
  | { kind: "switch" }
  | { kind: "select"; options: readonly Option<string | number>[] }
  | { kind: "number"; min: number; max: number; whole?: boolean }
  | { kind: "slider"; min: number; max: number; whole: true; show(value: number): string }
  | { kind: "list" };

export type Setting = Control & {
  label: string;
  hint?: string;
  /** Whether a change keeps what the network has learned. */
  live?: boolean;
  /** Whether it changes only what is shown, or how quickly. */
  cosmetic?: boolean;
  appliesTo?(problem: Problem): boolean;
};

function select(labels: Record<string, string>): Control {
  return {
    kind: "select",
    options: Object.entries(labels).map(([value, label]) => ({ value, label })),
  };
}

function percentage(max: number): Control {
  return { kind: "slider", min: 0, max, whole: true, show: (value) => `${value}%` };
}

const scatterColumn = {
  kind: "select",
  options: problems.iris.columns.map((label, value) => ({ value, label })),
  live: true,
  cosmetic: true,
  appliesTo: (problem: Problem) => problem === problems.iris,
} as const;

export const settingTable: Record<Exclude<SettingName, "problem">, Setting> = {
  seed: {
    kind: "number",
    min: 0,
    max: 999_999_999,
    whole: true,
    label: "Seed",
    hint: "Decides the starting weights, the points and the order of the rows.",
  },
  article: {
    kind: "switch",
    label: "The article’s recipe",
    hint: "Train exactly as the tutorial behind this problem does, and compare the results.",
    appliesTo: (problem) => problem.article !== undefined,
  },
  hidden: {
    kind: "list",
    label: "Hidden layers",
    hint: "More neurons draw more lines; more layers fold them into curves.",
  },
  activation: {
    ...select({ tanh: "Tanh", sigmoid: "Sigmoid", relu: "ReLU", linear: "Linear" }),
    label: "Activation",
    hint: "The bend in each hidden neuron. Without one, layers add nothing.",
  },
  bias: {
    kind: "switch",
    label: "Bias",
    hint: "Lets each neuron shift its line away from the origin.",
  },
  loss: {
    ...select({ crossEntropy: "Cross-entropy", mse: "Squared error" }),
    label: "Loss function",
    hint: "How wrongness is measured. Cross-entropy punishes confident mistakes.",
    appliesTo: (problem) => !isRegression(problem),
  },
  features: {
    kind: "list",
    label: "Input features",
    hint: "What the network is told about a point. A good feature can replace a layer.",
    appliesTo: (problem) => isPointSet(problem) && problem.columns.length === 2,
  },
  optimizer: {
    ...select({ sgd: "Gradient descent", momentum: "With momentum", adam: "Adam" }),
    label: "Optimiser",
    hint: "Momentum keeps rolling; Adam also gives each weight its own step size.",
    live: true,
  },
  rate: {
    kind: "number",
    min: 0.000001,
    max: 1_000_000,
    label: "Learning rate",
    hint: "The size of each step. Too small crawls; too large overshoots.",
    live: true,
  },
  batch: {
    kind: "number",
    min: 1,
    max: 1000,
    whole: true,
    label: "Batch size",
    hint: "Rows looked at for each step. One pass over all rows is an epoch.",
    live: true,
  },
  rule: {
    ...select({ gradient: "The gradient", classic: "The classic rule" }),
    label: "Error passed back by",
    hint: "The classic rule of the first article leaves out the slope on the way back.",
    live: true,
  },
  penalty: {
    ...select({ none: "None", l1: "L1", l2: "L2" }),
    label: "Weight penalty",
    hint: "L1 drives weights to zero and L2 keeps them small, against fitting noise.",
    live: true,
  },
  strength: {
    kind: "number",
    min: 0,
    max: 10,
    label: "Penalty strength",
    hint: "How hard the penalty pulls.",
    live: true,
  },
  noise: {
    ...percentage(100),
    label: "Noise",
    hint: "Scatters the points, as real measurements are scattered.",
    appliesTo: isPointSet,
  },
  test: {
    ...percentage(90),
    label: "Test share",
    hint: "Rows kept from the network, to see whether it learned or only memorised.",
    appliesTo: (problem) => !isTruthTable(problem),
  },
  points: { kind: "list", label: "Added points", live: true, appliesTo: isPointSet },
  weights: { kind: "list", label: "Edited weights" },
  speed: {
    kind: "slider",
    min: 0,
    max: speeds.length - 1,
    whole: true,
    show: (value) => speeds[value]?.label ?? "",
    label: "Speed",
    hint: "How quickly it steps. The result is the same.",
    live: true,
    cosmetic: true,
  },
  row: { kind: "number", min: 0, max: 1000, whole: true, label: "Row", live: true, cosmetic: true },
  across: { ...scatterColumn, label: "Across" },
  up: { ...scatterColumn, label: "Up" },
};

export const settingNames = Object.keys(settingTable) as (keyof typeof settingTable)[];

export function defaultSettings(problem: ProblemName, article = false): Settings {
  return {
    problem,
    seed: 1,
    article,
    hidden: [4],
    activation: "tanh",
    bias: true,
    loss: isRegression(problems[problem]) ? "mse" : "crossEntropy",
    features: ["x", "y"],
    optimizer: "adam",
    rate: 0.01,
    batch: 10,
    rule: "gradient",
    penalty: "none",
    strength: 0.001,
    noise: 5,
    test: 25,
    points: [],
    weights: [],
    speed: speeds.findIndex(({ factor }) => factor === 1),
    row: 0,
    across: 2,
    up: 3,
    ...problems[problem].defaults,
    ...(article && problems[problem].article?.settings),
  };
}

export function applies(name: keyof typeof settingTable, settings: Settings): boolean {
  return settingTable[name].appliesTo?.(problems[settings.problem]) ?? true;
}

export function changedSettings(before: Settings, after: Settings): (keyof typeof settingTable)[] {
  return settingNames.filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
}

export function needsRestart(before: Settings, after: Settings): boolean {
  return (
    before.problem !== after.problem ||
    changedSettings(before, after).some((name) => !settingTable[name].live)
  );
}

export function articleOf(settings: Settings): Article | undefined {
  return settings.article ? problems[settings.problem].article : undefined;
}

/** The names of the neurons, column by column from the inputs to the outputs. */
export function neuronNames(settings: Settings): (readonly string[])[] {
  const { columns, classes } = problems[settings.problem];
  const deep = settings.hidden.length > 1;
  return [
    applies("features", settings) ? settings.features.map((name) => featureLabels[name]) : columns,
    ...settings.hidden.map((count, layer) =>
      Array.from({ length: count }, (_, unit) => `h${deep ? `${layer + 1}.` : ""}${unit + 1}`),
    ),
    classes.length > 2 ? classes : ["output"],
  ];
}

export function outputActivation(settings: Settings): "linear" | "sigmoid" | "softmax" {
  const classes = problems[settings.problem].classes.length;
  if (classes === 0) return "linear";
  return classes > 2 && settings.loss === "crossEntropy" ? "softmax" : "sigmoid";
}
