import {
  finiteNumber,
  floats,
  type Numbers,
  requireLength,
  requireObject,
  size,
} from "./arguments.js";
import type { DatasetHandle } from "./builds.js";
import type { Engine } from "./engine.js";
import { handleOf, Owner } from "./owner.js";

interface Rows {
  /** Flat, row by row. A Uint8Array stays bytes, and stands for value · scale + offset. */
  inputs: Numbers;
  rows: number;
  scale?: number;
  offset?: number;
}

/** Targets are flat, with classes one-hot. Or give each row's class as a label, counted from 0. */
export type DatasetOptions = Rows & ({ targets: Numbers } | { labels: Numbers; classes: number });

/** Rows of inputs and their targets, in the module's memory. */
export class Dataset extends Owner<DatasetHandle> {
  get rows(): number {
    return this.engine.native.rowsOfDataset(this.handle);
  }
}

/** @internal */
export function datasetHandle(engine: Engine, data: Dataset): DatasetHandle {
  return handleOf(engine, data, Dataset, "data", "dataset");
}

/** @internal */
export function createDataset(engine: Engine, options: DatasetOptions): Dataset {
  requireObject(options, "The dataset's options");
  const { inputs, scale = 1, offset = 0 } = options;
  const rows = size(options.rows, "rows");
  const isBytes = inputs instanceof Uint8Array || inputs instanceof Uint8ClampedArray;
  if (!isBytes && (scale !== 1 || offset !== 0)) {
    throw new Error("scale and offset apply only where inputs is a Uint8Array.");
  }
  const hasLabels = "labels" in options;
  if (hasLabels) requireLength(options.labels, rows, "labels");
  const handle = engine.native.createDataset(
    rows,
    isBytes ? inputs : floats(inputs, "inputs"),
    hasLabels ? floats(options.labels, "labels") : floats(options.targets, "targets"),
    hasLabels ? size(options.classes, "classes") : 0,
    finiteNumber(scale, "scale"),
    finiteNumber(offset, "offset"),
  );
  return new Dataset(engine, handle, "dataset");
}
