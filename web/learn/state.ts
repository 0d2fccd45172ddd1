// What the view shows, and what the visitor can do. It lives on while another view is open.
import { batch, signal } from "@preact/signals";
import { forgetModel, keepModel } from "../models/storage";
import { currentView } from "../shell/router";
import { connect, failureMessage, onEngineRestart } from "../worker/client";
import { problems } from "./problems";
import type { LearnService } from "./service";
import {
  changedSettings,
  defaultSettings,
  limits,
  needsRestart,
  type Settings,
  type WeightEdit,
} from "./settings";
import type { Learned } from "./training/session";
import type { Snapshot } from "./training/snapshot";
import { isWrecked } from "./training/stopping";

export const service = connect<LearnService>("learn");

/** What the visitor has chosen. The snapshot has the settings that the engine has caught up with. */
export const settings = signal(defaultSettings("xor"));
export const snapshot = signal<Snapshot | undefined>(undefined);
export const running = signal(false);
export const failure = signal<string | undefined>(undefined);

/** The typed inputs, once the visitor has changed them. */
export const question = signal<readonly number[] | undefined>(undefined);
export const chosenNeuron = signal<{ layer: number; unit: number } | undefined>(undefined);
/** The class of the next added point. */
export const brush = signal(1);
export const stageNumber = signal(0);
export const settingsOpen = signal(false);

const frameMs = 33;
const keepEveryMs = 2000;
/** The first row of XOR is all zeros, which would change no weight of the first layer. */
const firstSlowRow = 2;

/** The settings of the worker's network. Without any it starts again, from `carried` if set. */
let applied: Settings | undefined;
let carried: Learned | undefined;
let queue = Promise.resolve();
let queued = 0;
let latestRun = 0;

async function applySettings(): Promise<Settings> {
  const [wanted, before, learned] = [settings.peek(), applied, carried];
  applied = wanted;
  try {
    if (!before || needsRestart(before, wanted)) {
      await service.start(wanted, learned);
      if (carried === learned) carried = undefined;
    } else if (before !== wanted) await service.tune(wanted);
  } catch (error) {
    applied = undefined;
    throw error;
  }
  return wanted;
}

function fail(error: unknown): void {
  running.value = false;
  failure.value = failureMessage(error);
}

/** Brings the worker up to date, does `action`, and looks. Calls take turns, and share one look. */
export function act(action?: () => unknown): Promise<void> {
  queued++;
  queue = queue
    .then(async () => {
      const { problem } = await applySettings();
      await action?.();
      if (queued > 1) return;
      snapshot.value = await service.look(question.peek() ?? problems[problem].question);
      failure.value = undefined;
    })
    .catch(fail)
    .finally(() => queued--);
  return queue;
}

async function keep(): Promise<void> {
  void keepModel("learn", { file: await service.save() });
}

function stopWatching(): void {
  latestRun++;
  running.value = false;
}

/** Takes whole settings, from a link or a file. `learned` is the network that goes with them. */
export function adopt(next: Settings, learned?: Learned): void {
  const before = settings.peek();
  batch(() => {
    if (learned || needsRestart(before, next)) {
      stopWatching();
      [applied, carried] = [undefined, learned];
    }
    if (next.problem !== before.problem) {
      question.value = undefined;
      chosenNeuron.value = undefined;
      brush.value = 1;
    }
    if (next.row !== before.row) stageNumber.value = 0;
    settings.value = next;
  });
  void act();
}

export function change(patch: Partial<Settings>): void {
  const before = settings.peek();
  const { problem, seed, speed, article = before.article } = { ...before, ...patch };
  // A recipe is a whole set of settings, and edited weights belong to one shape of network.
  const base =
    article === before.article ? before : { ...defaultSettings(problem, article), seed, speed };
  const next = { ...base, ...patch };
  const reshaped = changedSettings(before, next).some((name) =>
    ["hidden", "features", "bias"].includes(name),
  );
  adopt(reshaped ? { ...next, weights: [] } : next);
  // A new rate would be blamed for what the old one did to the weights.
  if (next.rate !== before.rate && isWrecked(snapshot.peek()?.outcome)) restart();
}

/** The page asks for each picture when it is ready for one, so that none can pile up. */
async function watch(run: number): Promise<void> {
  let lastKept = performance.now();
  while (run === latestRun && running.peek()) {
    const began = performance.now();
    if (began - lastKept > keepEveryMs) {
      lastKept = began;
      await act(keep);
    } else if (!document.hidden && currentView.peek() === "learn") await act();
    // A picture that was slow to make is slow to paint too, and gets as long again for that.
    const spent = performance.now() - began;
    await new Promise((wake) => setTimeout(wake, Math.max(frameMs - spent, spent)));
  }
}

export function train(): void {
  if (isWrecked(snapshot.peek()?.outcome)) reset();
  if (settings.peek().row > 0) change({ row: 0 });
  const run = ++latestRun;
  running.value = true;
  const finish = async () => {
    if (run !== latestRun) return;
    await act(keep);
    if (run === latestRun) stopWatching();
  };
  void act(() => {
    if (run === latestRun) service.train().then(finish, fail);
  }).then(() => watch(run));
}

export function pause(): void {
  if (!running.peek()) return;
  stopWatching();
  void act(() => service.pause().then(keep));
}

export function step(): void {
  pause();
  void act(() => service.step().then(keep));
}

/** Back to the start that the settings describe. */
export function restart(): void {
  stopWatching();
  [applied, carried] = [undefined, undefined];
  stageNumber.value = 0;
  void act();
}

export function reset(): void {
  // Or a reload would undo the reset.
  if (snapshot.peek()?.atStart === false) void act(() => void forgetModel("learn"));
  restart();
}

export function toggleSlowStep(): void {
  pause();
  change({ row: settings.peek().row > 0 ? 0 : firstSlowRow });
}

/** Applies the slow step, and moves on to the next row. */
export async function keepSlowStep(): Promise<void> {
  const { slowStep, trainingRows = 1 } = snapshot.peek() ?? {};
  stageNumber.value = 0;
  await act(() => service.keepSlowStep().then(keep));
  if (slowStep) change({ row: ((slowStep.row + 1) % trainingRows) + 1 });
}

export function setWeight(edit: WeightEdit): void {
  if (!snapshot.peek()?.atStart) {
    void act(() => service.edit(edit).then(keep));
    return;
  }
  const isOther = ({ layer, from, to }: WeightEdit) =>
    layer !== edit.layer || from !== edit.from || to !== edit.to;
  change({ weights: [...settings.peek().weights.filter(isOther), edit] });
}

export function addPoint(point: readonly number[]): void {
  const { points } = settings.peek();
  const rounded = point.map((value) => Number(value.toFixed(2)));
  if (points.length < limits.points) change({ points: [...points, rounded] });
}

export function ask(inputs: readonly number[]): void {
  question.value = inputs;
  void act();
}

export async function openModel(file: Uint8Array): Promise<void> {
  const opened = await service.read(file);
  adopt(opened.settings, opened.learned);
  await act(keep);
}

onEngineRestart(() => {
  const last = snapshot.peek();
  const worthKeeping = last && !last.atStart && !needsRestart(last.settings, settings.peek());
  restart();
  if (worthKeeping) carried = { layers: last.layers, epoch: last.epoch, losses: last.losses };
});
