import { load } from "inkling-nn";

const nn = await load({ threads: 2 });
const model = nn.createModel({ input: [2], layers: [{ type: "dense", units: 1 }], loss: "mse" });
const data = nn.dataset({ inputs: [0, 1], targets: [1], rows: 1 });

export const loss: number = nn.createTrainer(model, data, { optimizer: "adam" }).epoch().loss;
export const output: Float32Array = nn.loadModel(model.save()).predict([0, 1]);
export const text: string = (await nn.loadDigitReader()).read([[[0, 0]]]).text;
export const score: number = (await nn.fit(await nn.readTable(new Blob(["a,b"])))).score;

// @ts-expect-error The types must be real ones, not `any`.
nn.createModel({ input: [2], layers: [{ type: "lstm" }], loss: "mse" });
