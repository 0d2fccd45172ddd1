import { bytesOf, type Numbers } from "./arguments.js";
import type { Build } from "./builds.js";
import { createDataset, type Dataset, type DatasetOptions } from "./dataset.js";
import { DigitReader, loadDigitReader } from "./digit-reader.js";
import { createModel, type Model } from "./model.js";
import type { ModelOptions } from "./model-types.js";
import { NeuralNetwork, type NeuralNetworkArguments } from "./neural-network.js";
import {
  createExercise,
  type Examples,
  type Exercise,
  type ExerciseOptions,
  type PointSetOptions,
  pointSet,
} from "./playground.js";
import { type LoadOptions, start } from "./start.js";
import { readTable, type Table } from "./table.js";
import { type Fitted, fit } from "./table-fit.js";
import { modelOf, type TableModel } from "./table-model.js";
import type { FitOptions, ReadTableOptions, TableSource } from "./table-types.js";
import { Trainer, type TrainerOptions } from "./trainer.js";

export type { Numbers } from "./arguments.js";
export type { ReadDigit, Reading, Stroke } from "./digit-reader.js";
export { DivergedError, OutOfMemoryError } from "./errors.js";
export type * from "./model-types.js";
export { nextTurn } from "./next-turn.js";
export type * from "./playground.js";
export { TableEncodingError } from "./table-text.js";
export type * from "./table-types.js";
export type { Progress } from "./trainer.js";
export type {
  Build,
  Dataset,
  DatasetOptions,
  DigitReader,
  Fitted,
  LoadOptions,
  Model,
  NeuralNetwork,
  Table,
  TableModel,
  Trainer,
  TrainerOptions,
};

/** One running module. Objects belong to the module that made them. */
export interface Inkling {
  readonly build: Build;
  readonly threads: number;
  /** The size of the module's memory, which grows when needed and never shrinks. */
  readonly memoryBytes: number;

  readonly NeuralNetwork: new (...values: NeuralNetworkArguments) => NeuralNetwork;
  createModel(options: ModelOptions): Model;
  /** Opens what `model.save()` wrote. */
  loadModel(file: Uint8Array | ArrayBuffer): Model | TableModel;
  dataset(options: DatasetOptions): Dataset;
  createTrainer(model: Model, data: Dataset, options?: TrainerOptions): Trainer;

  /** Reads CSV or a similar text file, chunk by chunk. */
  readTable(source: TableSource, options?: ReadTableOptions): Promise<Table>;
  /** Makes a model that predicts one column from the others, and tests it. */
  fit(table: Table, options?: FitOptions): Promise<Fitted>;

  /** "circle", "quadrants", "blobs", "spiral", "three", "sine" or "surface". */
  pointSet(name: string, options?: PointSetOptions): Examples;
  createExercise(examples: Examples<Numbers>, options?: ExerciseOptions): Exercise;
  /** A reader with the bundled model, or with the model file at `url`. */
  loadDigitReader(url?: string | URL): Promise<DigitReader>;
  /** A reader with any model of 784 inputs whose first ten outputs are the digits. */
  createDigitReader(model: Model): DigitReader;
}

/** Downloads and starts the fastest build that works here. */
export async function load(options: LoadOptions = {}): Promise<Inkling> {
  const { engine, build, threads } = await start(options);
  return {
    build,
    threads,
    get memoryBytes() {
      return engine.native.memoryBytes();
    },

    NeuralNetwork: class extends NeuralNetwork {
      constructor(...values: NeuralNetworkArguments) {
        super(engine, ...values);
      }
    },
    createModel: (options) => createModel(engine, options),
    loadModel: (file) => modelOf(engine, engine.native.loadNetwork(bytesOf(file, "file"))),
    dataset: (options) => createDataset(engine, options),
    createTrainer: (model, data, options) => new Trainer(engine, model, data, options),

    readTable: (source, options) => readTable(engine, source, options),
    fit: (table, options) => fit(engine, table, options),

    pointSet: (name, options) => pointSet(engine, name, options),
    createExercise: (examples, options) => createExercise(engine, examples, options),
    loadDigitReader: (url) => loadDigitReader(engine, url),
    createDigitReader: (model) => new DigitReader(engine, model),
  };
}
