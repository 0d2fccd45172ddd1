// What there is to learn. A new problem is one entry here, and a CSV file or a point set.
import type { InputScaling } from "inkling-nn";
import type { Settings } from "./settings";

/** What an article does beyond the settings that have controls. */
export interface Article {
  settings: Partial<Settings>;
  summary: string;
  scaling: InputScaling;
  softTargets: boolean;
  shuffle: boolean;
  epochs: number;
  /** Uniform within ± this, or the first layer's weights themselves. */
  startingWeights: number | readonly number[];
  /** The article's result. It is an accuracy, unless it is the answer to `question`. */
  figure: { label: string; value: string; question?: readonly number[] };
  /** Why the recipe can fail, where it often does. */
  whyStuck?: string;
}

export interface Problem {
  label: string;
  sentence: string;
  /** A CSV file whose last column is the answer, or the size of the point set of this name. */
  source: { file: string } | { rows: number };
  /** What a row is called. */
  noun: string;
  columns: readonly string[];
  /** None for a regression. */
  classes: readonly string[];
  /** The stretch of each axis in the picture, where there are one or two columns. */
  range?: readonly [number, number];
  scaling?: InputScaling;
  /** Starting weights and biases within ± this. Zero biases can trap tanh in a symmetric problem. */
  initialRange?: number;
  /** What the fields for typed inputs hold at first. */
  question: readonly number[];
  defaults: Partial<Settings>;
  /** It is solved when the training rows reach both. `r2` asks for confident answers too. */
  goal: { accuracy: number; r2: number };
  /** Epochs a second as a run begins, at normal speed. */
  pace: number;
  article?: Article;
}

const truthTable = { noun: "row", classes: ["0", "1"], goal: { accuracy: 1, r2: 0.99 } };

const plane = {
  source: { rows: 400 },
  noun: "point",
  columns: ["x", "y"],
  classes: ["orange", "blue"],
  range: [-1.1, 1.1],
  question: [0.3, 0.5],
  goal: { accuracy: 0.995, r2: 0.99 },
} as const;

const regression = { classes: [], goal: { accuracy: 0, r2: 0.995 } };

const firstArticle = {
  hidden: [5],
  activation: "sigmoid",
  bias: false,
  loss: "mse",
  optimizer: "sgd",
  batch: 1,
  rule: "classic",
} satisfies Partial<Settings>;

const singleNeuron = {
  hidden: [],
  bias: false,
  loss: "mse",
  optimizer: "sgd",
  rate: 4,
  batch: 4,
  test: 0,
} satisfies Partial<Settings>;

const table = {
  neuron: {
    ...truthTable,
    label: "One neuron",
    sentence:
      "The answer is always input A, and one neuron with three weights has to find that out.",
    source: { file: "neuron.csv" },
    columns: ["A", "B", "C"],
    question: [1, 0, 0],
    defaults: singleNeuron,
    pace: 10,
    article: {
      settings: singleNeuron,
      summary:
        "After lschmittalves: one sigmoid neuron without a bias, the article’s starting weights, 10,000 steps.",
      scaling: "none",
      softTargets: false,
      shuffle: false,
      epochs: 10_000,
      startingWeights: [-0.502662831685814, -0.778512045637943, -0.0659786402555083],
      figure: { label: "Its answer to 1 0 0", value: "0.999937", question: [1, 0, 0] },
    },
  },
  xor: {
    ...truthTable,
    label: "XOR",
    sentence:
      "XOR is 1 when its two inputs differ and 0 when they agree. No straight line can split them.",
    source: { file: "xor.csv" },
    columns: ["A", "B"],
    range: [-0.25, 1.25],
    initialRange: 1,
    question: [1, 0],
    defaults: { hidden: [5], optimizer: "sgd", rate: 0.5, batch: 4, test: 0 },
    pace: 12,
    article: {
      settings: { ...firstArticle, rate: 1.8 },
      summary:
        "After Andreas Hagsten: five sigmoid neurons, no biases, the classic rule at rate 1.8, 2,000 epochs.",
      scaling: "soft",
      softTargets: true,
      shuffle: false,
      epochs: 2000,
      startingWeights: 0.5,
      figure: { label: "Rows right", value: "100%" },
      whyStuck:
        "Without biases, every neuron’s dividing line is pinned to the corner (0, 0), so success " +
        "hangs on lucky starting weights: about 4 seeds in 10 get there.",
    },
  },
  iris: {
    label: "Iris",
    sentence:
      "It names a flower’s species from four measurements, and is tested on flowers it never saw.",
    source: { file: "iris.csv" },
    noun: "flower",
    columns: ["sepal length", "sepal width", "petal length", "petal width"],
    classes: ["setosa", "versicolor", "virginica"],
    scaling: "standard",
    question: [6.1, 2.8, 4.4, 1.3],
    defaults: { hidden: [5], test: 33 },
    goal: { accuracy: 0.97, r2: 0.93 },
    pace: 2,
    article: {
      settings: { ...firstArticle, rate: 0.2 },
      summary:
        "After Andreas Hagsten: five sigmoid neurons, no biases, the classic rule at rate 0.2, 500 epochs.",
      scaling: "maximum",
      softTargets: true,
      shuffle: false,
      epochs: 500,
      startingWeights: 0.5,
      figure: { label: "Test flowers right", value: "96% on average" },
    },
  },
  sine: {
    ...regression,
    label: "Sine",
    sentence: "It bends one curve until that runs through the points of a full sine wave.",
    source: { rows: 200 },
    noun: "point",
    columns: ["x"],
    range: [-3.3, 3.3],
    question: [1.57],
    initialRange: 1,
    defaults: { hidden: [8], noise: 3 },
    goal: { accuracy: 0, r2: 0.999 },
    pace: 5,
  },
  blobs: {
    ...plane,
    label: "Blobs",
    sentence:
      "A straight line splits two blobs, so a single neuron only has to turn it into place.",
    defaults: { hidden: [] },
    pace: 2,
  },
  circle: {
    ...plane,
    label: "Circle",
    sentence: "Each hidden neuron draws a straight line, and together they fence in the circle.",
    initialRange: 1.5,
    defaults: { hidden: [6] },
    pace: 3,
  },
  quadrants: {
    ...plane,
    label: "Quadrants",
    sentence: "Opposite corners belong together: this is XOR again, spread over a whole plane.",
    defaults: { hidden: [8, 6] },
    pace: 1,
  },
  three: {
    ...plane,
    label: "Three classes",
    sentence: "There is one output for each arm of the pinwheel, and the highest is the answer.",
    classes: ["orange", "blue", "green"],
    initialRange: 1.5,
    defaults: { hidden: [6, 6], noise: 3 },
    goal: { accuracy: 0.995, r2: 0.998 },
    pace: 1.5,
  },
  spiral: {
    ...plane,
    label: "Spiral",
    sentence: "The hard one: layer upon layer folds straight lines into the two arms of a spiral.",
    initialRange: 1,
    defaults: { hidden: [10, 10, 8], batch: 20, noise: 3 },
    pace: 4,
  },
  surface: {
    ...plane,
    ...regression,
    label: "Surface",
    sentence: "From the heights of points it learns a landscape: a blue hill and an orange hollow.",
    defaults: { hidden: [8, 6], noise: 3 },
    pace: 4,
  },
} satisfies Record<string, Problem>;

export type ProblemName = keyof typeof table;

export const problems: Record<ProblemName, Problem> = table;
export const problemNames = Object.keys(problems) as ProblemName[];

export const isPointSet = (problem: Problem): boolean => "rows" in problem.source;
export const isTruthTable = (problem: Problem): boolean => problem.defaults.test === 0;
export const isRegression = (problem: Problem): boolean => problem.classes.length === 0;
