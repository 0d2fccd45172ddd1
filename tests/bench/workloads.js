const dense = (units, activation) => ({ type: "dense", units, activation });
const conv = (filters, kernel) => ({ type: "conv", filters, kernel, activation: "relu" });
const pool = { type: "maxPool", size: 2 };
const normalised = (filters) => [
  { type: "conv", filters, kernel: 3, padding: "same", bias: false },
  { type: "batchNorm", activation: "relu" },
];

const digits = {
  input: [784],
  loss: "crossEntropy",
  optimizer: "adam",
  learningRate: 0.001,
  batchSize: 64,
  data: "mnist",
  rows: 12_800,
};
const images = { ...digits, input: [28, 28, 1], rows: 3200 };

/** The five that are timed against the peers. */
export const workloads = {
  classic: {
    ...digits,
    layers: [dense(100, "sigmoid"), dense(10, "sigmoid")],
    loss: "mse",
    optimizer: "sgd",
    learningRate: 0.3,
    batchSize: 1,
  },
  tiny: {
    ...digits,
    input: [2],
    layers: [dense(8, "tanh"), dense(8, "tanh"), dense(2, "softmax")],
    optimizer: "sgd",
    learningRate: 0.03,
    batchSize: 10,
    data: "random",
    rows: 5000,
  },
  mlp: { ...digits, layers: [dense(128, "relu"), dense(10, "softmax")] },
  wide: {
    ...digits,
    input: [256],
    layers: [dense(512, "relu"), dense(512, "relu"), dense(10, "softmax")],
    batchSize: 128,
    data: "random",
    rows: 5120,
  },
  cnn: { ...images, layers: [conv(8, 5), pool, conv(16, 5), pool, dense(10, "softmax")] },
};

const odd = {
  ...digits,
  input: [785],
  layers: [dense(97, "relu"), dense(11, "softmax")],
  data: "random",
  rows: 3000,
};

/** Shapes and data that the kernels were not made for. */
export const variations = {
  "classic, the article's scaling (no zeros)": {
    ...workloads.classic,
    scaling: [0.99 / 255, 0.01],
  },
  "wide with tanh (no zeros)": {
    ...workloads.wide,
    layers: [dense(512, "tanh"), dense(512, "tanh"), dense(10, "softmax")],
  },
  "785-97-11, batch 1": { ...odd, batchSize: 1 },
  "785-97-11, batch 7": { ...odd, batchSize: 7 },
  "785-97-11, batch 1,000": { ...odd, batchSize: 1000 },
  "mlp, images as floats": { ...workloads.mlp, asFloats: true },
  "mlp, batch 7": { ...workloads.mlp, batchSize: 7 },
  "mlp, 6,000 rows": { ...workloads.mlp, rows: 6000 },
  "mlp, 60,000 rows": { ...workloads.mlp, rows: 60_000 },
  "mlp, from step 20,000": { ...workloads.mlp, stepsBefore: 20_000 },
  "cnn, 3 and 7 filters": {
    ...images,
    layers: [conv(3, 5), pool, conv(7, 5), pool, dense(10, "softmax")],
  },
  "3×3 padded, batch normalisation": {
    ...images,
    layers: [...normalised(16), pool, ...normalised(32), pool, dense(10, "softmax")],
  },
};

/** The multiplications and additions of training one row, as if no zero were skipped. */
export function flopsPerRow({ input, layers }) {
  let [side, channels] = input.length === 1 ? [1, input[0]] : [input[0], input[2]];
  let flops = 0;
  for (const layer of layers) {
    const passes = flops === 0 ? 2 : 3; // no error is sent back to the inputs
    if (layer.type === "dense") {
      flops += 2 * passes * side * side * channels * layer.units;
      [side, channels] = [1, layer.units];
    } else if (layer.type === "conv") {
      side -= layer.padding === "same" ? 0 : layer.kernel - 1;
      flops += 2 * passes * (side * layer.kernel) ** 2 * channels * layer.filters;
      channels = layer.filters;
    } else if (layer.type === "maxPool") {
      side = Math.floor(side / layer.size);
    }
  }
  return flops;
}
