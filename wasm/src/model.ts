import {
  copyNumbers,
  finiteNumber,
  floats,
  lengthOf,
  type Numbers,
  refuse,
  requireObject,
  seedOrRandom,
} from "./arguments.js";
import type { NetworkHandle } from "./builds.js";
import { Dataset, datasetHandle } from "./dataset.js";
import type { Engine } from "./engine.js";
import type {
  Architecture,
  Evaluation,
  ExplainedStep,
  ModelOptions,
  ParameterInfo,
  Rule,
} from "./model-types.js";
import { handleOf, Owner } from "./owner.js";

/** Many rows cross into the module this many values at a time, which keeps its memory small. */
const valuesAtOnce = 2 ** 18;

/** A network and its weights. */
export class Model extends Owner<NetworkHandle> {
  readonly inputSize: number;
  readonly outputSize: number;

  /** @internal */
  constructor(engine: Engine, handle: NetworkHandle | null) {
    super(engine, handle, "model");
    this.inputSize = engine.native.inputSizeOf(this.handle);
    this.outputSize = engine.native.outputSizeOf(this.handle);
  }

  get architecture(): Required<Architecture> {
    return JSON.parse(this.engine.native.architectureOf(this.handle));
  }

  /** Each layer's [height, width, channels]. A flat output is [1, 1, units]. */
  get outputShapes(): [number, number, number][] {
    return this.engine.native.outputShapesOf(this.handle);
  }

  get parameters(): ParameterInfo[] {
    return this.engine.native.parametersOf(this.handle);
  }

  /** The notes that travel with the model's file. */
  get metadata(): Record<string, string> {
    return Object.fromEntries(this.engine.native.metadataOf(this.handle));
  }

  setMetadata(key: string, text: string): void {
    if (typeof key !== "string") refuse("key", "a string", key);
    if (typeof text !== "string") refuse("text", "a string", text);
    this.engine.native.setMetadata(this.handle, key, text);
  }

  /** The outputs for one row or many, flat. */
  predict(inputs: Numbers | Dataset): Float32Array {
    const { engine, handle, inputSize, outputSize } = this;
    if (inputs instanceof Dataset) return this.evaluate(inputs).outputs;
    const rows = lengthOf(inputs, "inputs") / inputSize;
    if (rows === 0 || !Number.isInteger(rows)) {
      throw new Error(
        `inputs must hold ${inputSize} values for each row, but has ${inputs.length}.`,
      );
    }
    const outputs = new Float32Array(rows * outputSize);
    const chunk = Math.ceil(valuesAtOnce / (inputSize + outputSize));
    for (let row = 0; row < rows; row += chunk) {
      const count = Math.min(chunk, rows - row);
      const room = count * (inputSize + outputSize);
      copyNumbers(inputs, "inputs", row * inputSize, count * inputSize, engine.stage(room), 0);
      engine.native.predictStaged(handle, count, row);
      const staged = engine.stage(room);
      copyNumbers(
        staged,
        "outputs",
        count * inputSize,
        count * outputSize,
        outputs,
        row * outputSize,
      );
    }
    return outputs;
  }

  evaluate(data: Dataset): Evaluation {
    const { engine, handle } = this;
    const result = engine.native.evaluateDataset(handle, datasetHandle(engine, data));
    const { loss, accuracy, r2, classes, outputs } = result;
    const counts: Uint32Array = result.confusion;
    const confusion = Array.from({ length: counts.length / classes }, (_, actual) =>
      Array.from(counts.subarray(actual * classes, (actual + 1) * classes)),
    );
    return { loss, accuracy, r2, confusion, outputs };
  }

  /** Every layer's outputs, after its activation, for one row or many. */
  layerOutputs(inputs: Numbers): Float32Array[] {
    return this.engine.native.layerOutputsOf(this.handle, floats(inputs, "inputs"));
  }

  /** Takes one step of plain gradient descent on one row, and returns every number on the way. */
  explainStep(
    inputs: Numbers,
    targets: Numbers,
    options: { learningRate: number; rule?: Rule },
  ): ExplainedStep {
    requireObject(options, "options");
    return this.engine.native.explainStepOf(
      this.handle,
      floats(inputs, "inputs"),
      floats(targets, "targets"),
      JSON.stringify(options),
    );
  }

  getParameter(name: string): Float32Array {
    return this.engine.native.getParameter(this.handle, parameterName(name));
  }

  setParameter(name: string, values: Numbers): void {
    this.engine.native.setParameter(this.handle, parameterName(name), floats(values, "values"));
  }

  /** A safetensors file, which `loadModel` opens. */
  save(): Uint8Array<ArrayBuffer> {
    return this.engine.native.saveNetwork(this.handle);
  }

  /** An ONNX file with one input, [batch, ...input], and one output. */
  toOnnx(): Uint8Array<ArrayBuffer> {
    return this.engine.native.networkToOnnx(this.handle);
  }
}

function parameterName(name: string): string {
  return typeof name === "string" ? name : refuse("name", "a string", name);
}

/** @internal */
export function modelHandle(engine: Engine, model: Model): NetworkHandle {
  return handleOf(engine, model, Model, "model", "createModel or loadModel");
}

/** @internal */
export function createModel(engine: Engine, options: ModelOptions): Model {
  requireObject(options, "The model's options");
  const { seed, initialRange = 0, input, ...rest } = options;
  const shape = ArrayBuffer.isView(input) ? Array.from(input) : input;
  const json = JSON.stringify({ input: shape, ...rest });
  const range = finiteNumber(initialRange, "initialRange");
  return new Model(engine, engine.native.createNetwork(json, seedOrRandom(seed), range));
}
