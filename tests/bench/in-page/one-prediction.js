import { load } from "../../../dist/lib/index.js";
import * as ort from "../../../node_modules/onnxruntime-web/dist/ort.wasm.min.mjs";
import { dataFor, pieces } from "./data.js";
import { perSecond } from "./timing.js";

/** Microseconds for one row: Inkling's, and onnxruntime's on the export of the same model. */
export async function onePrediction({ workload, bundled }) {
  const nn = await load({ threads: 1 });
  const { input, layers, loss } = workload;
  const model = bundled
    ? (await nn.loadDigitReader()).model
    : nn.createModel({ input, layers, loss, seed: 1 });
  const data = await dataFor(workload);
  const rows = pieces(data.inputs, data.width).slice(0, 100);

  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(model.toOnnx());
  const shape = [1, ...model.architecture.input];
  const feeds = rows.map((row) => ({ input: new ort.Tensor(row, shape) }));

  const ours = await perSecond(() => {
    for (const row of rows) model.predict(row);
    return rows.length;
  });
  const theirs = await perSecond(async () => {
    for (const feed of feeds) await session.run(feed);
    return feeds.length;
  });
  return [1e6 / ours, 1e6 / theirs];
}
