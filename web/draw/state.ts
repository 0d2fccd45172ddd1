import { computed, effect, signal } from "@preact/signals";
import { forgetModel, keepModel, keptModel } from "../models/storage";
import { connect, onEngineRestart } from "../worker/client";
import { follow, followSketch } from "./follow";
import type { DrawService } from "./service";
import { Sketch } from "./sketch";

export const service = connect<DrawService>("draw");
export const sketch = new Sketch();
export const reading = followSketch(sketch, service.read);

const picked = signal<number | undefined>(undefined);
effect(() => {
  if (sketch.strokes.value) picked.value = undefined;
});

export function selectDigit(index: number): void {
  picked.value = index;
}

/** The digit that the visitor picked, or else the one with the newest stroke. */
export const selectedIndex = computed(() => {
  const digits = reading.latest.value?.answer.digits ?? [];
  const newest = digits.map(({ strokes }) => strokes.at(-1) ?? 0);
  return picked.value ?? newest.indexOf(Math.max(...newest));
});

export const selectedDigit = computed(
  () => reading.latest.value?.answer.digits[selectedIndex.value],
);

/** Waits for the pen to lift, so that it never holds up a reading. */
const settledDigit = signal(selectedDigit.value);
effect(() => {
  if (!sketch.penIsDown.value) settledDigit.value = selectedDigit.value;
});
export const explanation = follow(() => settledDigit.value, service.explain);

interface OpenedModel {
  name: string;
  file: Uint8Array;
}

/** A model of the visitor's that reads in place of the bundled one. */
export const openedModel = signal<OpenedModel | undefined>(undefined);

async function readWith(model: OpenedModel | undefined): Promise<void> {
  await service.useModel(model?.file);
  openedModel.value = model;
  reading.refresh();
}

export async function chooseModel(model: OpenedModel | undefined): Promise<void> {
  await readWith(model);
  await (model ? keepModel("draw", model) : forgetModel("draw"));
}

// A model that cannot be brought back leaves the bundled one reading.
const fallBack = () => {
  openedModel.value = undefined;
};
onEngineRestart(() => readWith(openedModel.value).catch(fallBack));
keptModel<OpenedModel>("draw")
  .then((kept) => kept && readWith(kept))
  .catch(fallBack);
