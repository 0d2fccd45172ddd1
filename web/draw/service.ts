import type { Inkling, ReadDigit, Stroke } from "inkling-nn";
import { openReader } from "./open-reader";

/** One layer's outputs for a digit, [height][width][channels]. */
export interface LayerMaps {
  type: string;
  shape: [height: number, width: number, channels: number];
  values: Float32Array;
}

export interface Explanation {
  evidence: Float32Array;
  layers: LayerMaps[];
}

export async function createService(nn: Inkling) {
  const bundled = await nn.loadDigitReader();
  let reader = bundled;

  return {
    read: (strokes: readonly Stroke[]) => reader.read(strokes),

    explain(digit: ReadDigit): Explanation {
      const { architecture, outputShapes } = reader.model;
      const layers = reader.model.layerOutputs(digit.image).map((values, index) => ({
        type: architecture.layers[index]?.type ?? "",
        shape: outputShapes[index] ?? [1, 1, values.length],
        values,
      })) satisfies LayerMaps[];
      return { evidence: reader.evidence(digit), layers };
    },

    /** Without a file, goes back to the bundled model. A file that does not suit changes nothing. */
    useModel(file?: Uint8Array): void {
      const next = file ? openReader(nn, file) : bundled;
      if (reader !== bundled) reader.dispose();
      reader = next;
    },

    save: () => reader.model.save(),
    toOnnx: () => reader.model.toOnnx(),
  };
}

export type DrawService = Awaited<ReturnType<typeof createService>>;
