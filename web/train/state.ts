// What #/train shows, and what the visitor can do there. It lasts while other views are open.
import { type MnistPart, testParts, trainParts } from "virtual:mnist-parts";
import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import { forgetModel, keepModel, keptModel } from "../models/storage";
import { formatNumber, formatPercent } from "../shared/format";
import { connect, failureMessage, onEngineRestart } from "../worker/client";
import type { Parts } from "./mnist";
import type { WeightPictures } from "./pictures";
import { defaultsOf, type Plan, recipes } from "./recipes";
import type { Checkpoint, RunProgress } from "./run";
import type { TrainService, Update } from "./service";

/** A model opened from a file has not been tested here, so it has only its file and its name. */
export interface ShownModel extends Partial<Checkpoint> {
  file: Uint8Array;
  fileName?: string;
  weights?: WeightPictures;
}

export const service = connect<TrainService>("train");

export const plan = signal<Plan>({ ...defaultsOf("conv"), small: false, seed: 1 });
export const phase = signal<"idle" | "running" | "paused">("idle");
export const progress = signal<RunProgress | undefined>(undefined);
export const downloadedBytes = signal(0);
export const model = signal<ShownModel | undefined>(undefined);
export const trouble = signal<{ title: string; advice: string; retry?: boolean } | undefined>(
  undefined,
);

/** Guessing gets a tenth right; a network that ends below this has not really learned. */
const leastAccuracy = 0.6;

/** Counts the visitor's commands, so that news from before the latest one can be told apart. */
let command = 0;
let runNumber = 0;

export function partsOf(small: boolean): Parts {
  const choose = (parts: readonly MnistPart[]) =>
    (small ? parts.slice(0, 1) : parts).map((part) => ({
      ...part,
      url: new URL(part.url, document.baseURI).href,
    }));
  return { train: choose(trainParts), test: choose(testParts) };
}

export function bytesOf({ train, test }: Parts): number {
  return [...train, ...test].reduce((sum, part) => sum + part.bytes, 0);
}

function show(next: ShownModel): void {
  model.value = next;
  void keepModel("train", next);
}

function apply(update: Update): void {
  batch(() => {
    // Updates and the call's own result travel apart, so an older one may come last.
    if (update.progress.seconds < (progress.value?.seconds ?? 0)) return;
    progress.value = update.progress;
    downloadedBytes.value = update.downloadedBytes;
  });
  const { checkpoint } = update;
  if (checkpoint && checkpoint.progress.epochs > (model.value?.progress?.epochs ?? 0))
    show(checkpoint);
}

function rateAdvice({ recipe, learningRate }: Plan): string {
  const usual = recipes[recipe].training.learningRate;
  const fault =
    learningRate > usual
      ? "is too high: each correction overshoots further than the last"
      : "is too low: the corrections are too small to add up";
  return `A learning rate of ${formatNumber(learningRate)} ${fault}. This network does well with ${formatNumber(usual)}.`;
}

function judgeFinishedRun(): void {
  const accuracy = model.value?.exam?.accuracy ?? 1;
  if (accuracy >= leastAccuracy) return;
  const title = `It ended at only ${formatPercent(accuracy, 0)}, where guessing gets 10%.`;
  trouble.value = { title, advice: rateAdvice(plan.value) };
}

function explain(error: unknown): void {
  const advice = failureMessage(error);
  if ((error as Error).name === "DivergedError") {
    const title = "The weights grew without limit, so the run was stopped.";
    trouble.value = { title, advice: rateAdvice(plan.value) };
  } else if (advice) {
    trouble.value = { title: "The run failed.", advice };
  }
}

/** Starts a run, or goes on with one that was paused. */
export async function train(): Promise<void> {
  const ticket = ++command;
  const isNew = phase.value === "idle";
  const run = isNew ? ++runNumber : runNumber;
  const onUpdate = (update?: Update) => update && run === runNumber && apply(update);
  batch(() => {
    phase.value = "running";
    trouble.value = undefined;
    if (isNew) clearResults();
  });
  try {
    if (isNew) await service.begin(plan.value, partsOf(plan.value.small));
    if (ticket !== command) return;
    const { done, downloadFailure, last } = await service.resume(proxy(onUpdate));
    onUpdate(last);
    if (done && run === runNumber) {
      phase.value = "idle";
      judgeFinishedRun();
    } else if (downloadFailure && ticket === command) {
      phase.value = "paused";
      const advice = `Check your connection. The parts that have arrived are kept. (${downloadFailure})`;
      trouble.value = { title: "The images could not be downloaded.", advice, retry: true };
    }
  } catch (error) {
    if (run !== runNumber) return;
    endRun();
    explain(error);
  }
}

/** For calls that have nothing left to do if the worker has stopped. */
function tell(call: Promise<unknown>): void {
  call.catch(() => undefined);
}

export function pause(): void {
  command++;
  phase.value = "paused";
  tell(service.pause());
}

function clearResults(): void {
  model.value = undefined;
  progress.value = undefined;
}

function endRun(): void {
  command++;
  runNumber++;
  phase.value = "idle";
  trouble.value = undefined;
  tell(service.reset());
}

export function reset(): void {
  batch(() => {
    endRun();
    clearResults();
  });
  void forgetModel("train");
}

/** Other settings make another run, so one that is paused ends. Its model stays. */
export function changePlan(change: Partial<Plan>): void {
  endRun();
  plan.value = { ...plan.value, ...change };
}

export async function openModel(file: Uint8Array, fileName: string): Promise<void> {
  if (phase.value === "running") pause();
  const weights = await service.open(file);
  batch(() => {
    endRun();
    clearResults();
    show({ file, fileName, weights });
  });
}

/** On the first visit since a reload, and whenever the worker is new. */
async function restore(): Promise<void> {
  const ticket = command;
  const kept = model.value ?? (await keptModel<ShownModel>("train"));
  if (!kept || phase.value !== "idle") return;
  await service.open(kept.file);
  if (model.value || phase.value !== "idle") return;
  batch(() => {
    model.value = kept;
    progress.value = kept.progress;
    // The engine may have been slow to load, and the visitor quick to choose.
    if (ticket === command && kept.plan) plan.value = kept.plan;
  });
}

tell(restore());
onEngineRestart(() => {
  endRun();
  tell(restore());
});
