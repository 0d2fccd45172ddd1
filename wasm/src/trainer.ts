import { finiteNumber, requireObject, wholeNumber } from "./arguments.js";
import type { TrainingHandle } from "./builds.js";
import { type Dataset, datasetHandle } from "./dataset.js";
import type { Engine } from "./engine.js";
import { type Model, modelHandle } from "./model.js";
import type { Rule } from "./model-types.js";
import { Owner } from "./owner.js";

export interface TrainerOptions {
  /** "adam" by default. */
  optimizer?: "sgd" | "adam";
  /** 0.001 by default. Under "oneCycle" it is the peak. */
  learningRate?: number;
  /** 32 by default. */
  batchSize?: number;
  /** For "sgd". */
  momentum?: number;
  /** For "adam": 0.9, 0.999 and 1e-8 by default. */
  beta1?: number;
  beta2?: number;
  epsilon?: number;
  /** Decoupled, as in AdamW. Like `l1` and `l2`, it leaves biases alone. */
  weightDecay?: number;
  l1?: number;
  l2?: number;
  schedule?: "constant" | "oneCycle";
  /** The length of the one cycle, in batches. */
  totalSteps?: number;
  rule?: Rule;
  shuffle?: boolean;
  /** For shuffles and dropout. By default it follows from the model's seed. */
  seed?: number;
}

/** What one call did. */
export interface Progress {
  /** The mean over the rows that it saw. */
  loss: number;
  rows: number;
  steps: number;
  /** Whether its last step ended an epoch. */
  epochEnded: boolean;
}

/** Trains a model on a dataset. If the loss stops being finite, a call throws DivergedError. */
export class Trainer extends Owner<TrainingHandle> {
  readonly #model: Model;

  /** @internal */
  constructor(engine: Engine, model: Model, data: Dataset, options: TrainerOptions = {}) {
    const network = modelHandle(engine, model);
    const rows = datasetHandle(engine, data);
    super(engine, engine.native.createTraining(network, rows, jsonOf(options)), "trainer");
    this.#model = model;
  }

  get stepCount(): number {
    return this.engine.native.stepCountOf(this.handle);
  }

  get epochCount(): number {
    return this.engine.native.epochCountOf(this.handle);
  }

  /** The rate of the next step. */
  get learningRate(): number {
    return this.engine.native.learningRateOf(this.handle);
  }

  /** Runs to the end of the current epoch. */
  epoch(): Progress {
    return this.#progress(this.engine.native.trainEpoch(this.#ready()));
  }

  /** Runs this many batches, on into the next epoch if need be. */
  steps(count = 1): Progress {
    const steps = wholeNumber(count, "count", 0);
    return this.#progress(this.engine.native.trainSteps(this.#ready(), steps));
  }

  /** Runs at least one step, and on until the time is up or the epoch ends. */
  run(milliseconds: number): Progress {
    const time = finiteNumber(milliseconds, "milliseconds");
    return this.#progress(this.engine.native.trainFor(this.#ready(), time));
  }

  /** Changes the settings that it names, from the next step on. */
  configure(options: Omit<TrainerOptions, "seed">): void {
    this.engine.native.configureTraining(this.handle, jsonOf(options));
  }

  /** Starts a new epoch on other rows. The optimiser and the schedule carry on. */
  setData(data: Dataset): void {
    this.engine.native.setTrainingData(this.handle, datasetHandle(this.engine, data));
  }

  /** Throws if this trainer or its model has been disposed. */
  #ready(): TrainingHandle {
    return this.#model.handle && this.handle;
  }

  #progress(loss: number): Progress {
    const { handle } = this;
    const { native } = this.engine;
    return {
      loss,
      rows: native.lastRows(handle),
      steps: native.lastSteps(handle),
      epochEnded: native.lastEndedEpoch(handle),
    };
  }
}

function jsonOf(options: TrainerOptions): string {
  requireObject(options, "The trainer's options");
  return JSON.stringify(options);
}
