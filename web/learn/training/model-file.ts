// A model from this view carries its settings, so that opening it brings the whole problem back.
import type { Inkling } from "inkling-nn";
import { readLink, writeFullLink } from "../link";
import { problems } from "../problems";
import { neuronNames, type Settings } from "../settings";
import { makeModel, weightsOf } from "./recipe";
import type { Learned, Session } from "./session";

/** Notes in the model how to feed it, for this page and for other programs. */
export function annotate({ model, settings, exercise, epoch }: Session): void {
  const { columns, classes } = problems[settings.problem];
  const [scales, offsets] = [[...exercise.scales], [...exercise.offsets]];
  const inputs = neuronNames(settings)[0];
  model.setMetadata("learn.settings", writeFullLink({ ...settings, row: 0 }));
  model.setMetadata("learn.epoch", `${epoch}`);
  model.setMetadata("learn.data", JSON.stringify({ columns, scales, offsets, inputs, classes }));
}

export function readModel(nn: Inkling, file: Uint8Array): { settings: Settings; learned: Learned } {
  const model = nn.loadModel(file);
  try {
    const { "learn.settings": link, "learn.epoch": epochText } = model.metadata;
    if (link === undefined) {
      throw new Error(
        "This model was not made under Learn. Open it in the view that it came from.",
      );
    }
    const { settings, refused } = readLink(link);
    const expected = makeModel(nn, settings);
    const fits = JSON.stringify(expected.architecture) === JSON.stringify(model.architecture);
    expected.dispose();
    const epoch = Number(epochText);
    if (!fits || refused.length > 0 || !(epoch >= 0 && epoch <= Number.MAX_SAFE_INTEGER)) {
      throw new Error("The settings in this file are damaged: they do not describe its network.");
    }
    return { settings, learned: { layers: weightsOf(model), epoch } };
  } finally {
    model.dispose();
  }
}
