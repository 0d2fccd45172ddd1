import type { Model } from "inkling-nn";

/** What each neuron or filter of the first layer looks for, as square pictures. */
export interface WeightPictures {
  side: number;
  /** How many the layer has, which may be more than are pictured. */
  total: number;
  /** Each is scaled to lie within ±1. */
  pictures: Float32Array[];
}

const mostPictures = 40;

export function weightPictures(model: Model): WeightPictures | undefined {
  const name = "layers.0.weight";
  const total = model.parameters.find((parameter) => parameter.name === name)?.shape.at(-1);
  if (!total) return undefined;
  // A dense layer's and a one-channel convolution's weights are both [pixels, outputs].
  const weights = model.getParameter(name);
  const pixels = weights.length / total;
  const side = Math.sqrt(pixels);
  if (!Number.isInteger(side)) return undefined;
  const pictures = Array.from({ length: Math.min(total, mostPictures) }, (_, output) => {
    const picture = new Float32Array(pixels).map((_, pixel) => weights[pixel * total + output]);
    const largest = Math.max(...picture.map(Math.abs)) || 1;
    return picture.map((weight) => weight / largest);
  });
  return { side, total, pictures };
}
