import {
  copyNumbers,
  finiteNumber,
  floats,
  type Numbers,
  refuse,
  requireLength,
  requireObject,
  seedOrRandom,
  size,
} from "./arguments.js";
import type { ClassicHandle } from "./builds.js";
import type { Engine } from "./engine.js";
import { Model } from "./model.js";
import { Owner } from "./owner.js";

export type NeuralNetworkArguments = [
  inputs: number,
  hidden: number,
  outputs: number,
  learningRate: number,
  options?: { seed?: number },
];

/** The first article's network: one hidden layer, sigmoid, no bias, an update after every row. */
export class NeuralNetwork extends Owner<ClassicHandle> {
  /** The same weights as a model, to save, export or evaluate. */
  readonly model: Model;

  /** @internal */
  constructor(engine: Engine, ...values: NeuralNetworkArguments) {
    const [inputs, hidden, outputs, learningRate, options = {}] = values;
    requireObject(options, "options");
    const handle = engine.native.createClassic(
      size(inputs, "inputs"),
      size(hidden, "hidden"),
      size(outputs, "outputs"),
      finiteNumber(learningRate, "The learning rate"),
      seedOrRandom(options.seed),
    );
    super(engine, handle, "network");
    this.model = new Model(engine, engine.native.networkOfClassic(this.handle));
  }

  train(inputs: Numbers, targets: Numbers): void {
    const { engine, handle } = this;
    const { inputSize, outputSize } = this.model;
    requireLength(inputs, inputSize, "inputs");
    requireLength(targets, outputSize, "targets");
    const stage = engine.stage(inputSize + outputSize);
    copyNumbers(inputs, "inputs", 0, inputSize, stage, 0);
    copyNumbers(targets, "targets", 0, outputSize, stage, inputSize);
    engine.native.trainStaged(handle);
  }

  query(inputs: Numbers): Float32Array {
    requireLength(inputs, this.model.inputSize, "inputs");
    return this.model.predict(inputs);
  }

  /** Input to hidden, and hidden to output; flat, one row per receiving neuron. */
  get weights(): [Float32Array, Float32Array] {
    return this.engine.native.classicWeights(this.handle);
  }

  set weights(weights: readonly [Numbers, Numbers]) {
    if (!Array.isArray(weights) || weights.length !== 2) {
      refuse("weights", "two arrays, [inputToHidden, hiddenToOutput]", weights);
    }
    const first = floats(weights[0], "weights[0]");
    this.engine.native.setClassicWeights(this.handle, first, floats(weights[1], "weights[1]"));
  }

  override dispose(): void {
    this.model.dispose();
    super.dispose();
  }
}
