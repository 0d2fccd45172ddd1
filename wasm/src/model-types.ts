export type Activation = "linear" | "sigmoid" | "tanh" | "relu" | "softmax";
export type Loss = "mse" | "crossEntropy";

/** "classic" passes the error back without the activation's slope, as the first article does. */
export type Rule = "gradient" | "classic";

/** Layers have a bias and a linear activation unless told otherwise. */
export type Layer =
  | { type: "dense"; units: number; activation?: Activation; bias?: boolean }
  | {
      type: "conv";
      filters: number;
      kernel: number;
      padding?: "valid" | "same";
      activation?: Activation;
      bias?: boolean;
    }
  | { type: "maxPool"; size: number }
  | { type: "dropout"; rate: number }
  | { type: "batchNorm"; activation?: Activation };

export interface Architecture {
  /** [length] or [height, width, channels] */
  input: readonly number[];
  layers: readonly Layer[];
  /** By default "crossEntropy" after a softmax, and "mse" otherwise. */
  loss?: Loss;
}

export interface ModelOptions extends Architecture {
  /** Decides the starting weights and, unless a trainer has its own, the shuffles. */
  seed?: number;
  /** Starts weights and biases uniform within ± this, instead of a range that suits each layer. */
  initialRange?: number;
}

export interface ParameterInfo {
  /** Such as "layers.0.weight". */
  name: string;
  shape: number[];
}

export interface Evaluation {
  loss: number;
  /** From 0 to 1. A single output stands for two classes, split at 0.5. */
  accuracy: number;
  r2: number;
  /** confusion[actual][predicted] counts rows. Empty past 1,000 classes. */
  confusion: number[][];
  /** The predictions, flat. */
  outputs: Float32Array;
}

/** One layer's part in a step. An error is target − output; a change is rate · input · delta. */
export interface LayerStep {
  inputs: Float32Array;
  /** [inputs][units], before the step. */
  weights: Float32Array;
  /** Empty without a bias. */
  biases: Float32Array;
  sums: Float32Array;
  outputs: Float32Array;
  errors: Float32Array;
  /** 1 where cross-entropy cancels the slope, and empty for any other softmax. */
  slopes: Float32Array;
  deltas: Float32Array;
  weightChanges: Float32Array;
  biasChanges: Float32Array;
}

export interface ExplainedStep {
  layers: LayerStep[];
  lossBefore: number;
  lossAfter: number;
}
