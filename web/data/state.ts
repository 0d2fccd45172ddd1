// What #/data shows, and what the visitor can do there. It lasts while other views are open.
import { batch, computed, signal } from "@preact/signals";
import type { ColumnKind, CsvPrediction, FitReport, TableColumn, Task } from "inkling-nn";
import { download, readModelFile } from "../models/files";
import { keepModel, keptModel } from "../models/storage";
import { fetchSample } from "../shared/sample-files";
import { onEngineRestart } from "../worker/client";
import { failure, job, runJob, service } from "./jobs";
import type { ModelSummary, ReadSettings, TableSummary } from "./service";

export interface OpenTable {
  file: File;
  settings: ReadSettings;
  summary: TableSummary;
}

export const table = signal<OpenTable | undefined>(undefined);
export const target = signal("");
export const task = signal<Task>("classify");
const chosenKinds = signal<ReadonlyMap<string, ColumnKind>>(new Map());

export interface Result {
  model: ModelSummary;
  /** The name of the table's file, or of the model's. */
  origin: string;
  /** A model opened from a file has none. */
  report?: FitReport;
}

export const result = signal<Result | undefined>(undefined);
/** The model stays when another table is opened, but its report would be taken for that table's. */
export const reportIsCurrent = signal(true);
export const predictions = signal<(CsvPrediction & { name: string }) | undefined>(undefined);

export function kindOf(column: TableColumn): ColumnKind {
  return chosenKinds.value.get(column.name) ?? column.kind;
}

export const predictors = computed(
  () =>
    table.value?.summary.columns.filter(
      (column) => column.name !== target.value && kindOf(column) !== "ignored",
    ) ?? [],
);

const choices = computed(() => ({
  target: target.value,
  task: task.value,
  kinds: Object.fromEntries([...chosenKinds.value].filter(([name]) => name !== target.value)),
  seed: 1, // The same table and choices give the same score.
}));
const trainedWith = signal<object | undefined>(undefined);

export const choicesHaveChanged = computed(
  () =>
    table.value !== undefined &&
    JSON.stringify(choices.value) !== JSON.stringify(trainedWith.value),
);

export function stemOf(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, "");
}

export function chooseKind(name: string, kind: ColumnKind): void {
  chosenKinds.value = new Map(chosenKinds.value).set(name, kind);
}

export function chooseTarget(name: string): void {
  target.value = name;
  task.value =
    table.value?.summary.columns.find((column) => column.name === name)?.task ?? "classify";
}

/** Keeps what the visitor chose for the columns `before`, as far as it still suits the table. */
function carryChoicesOver(before: readonly TableColumn[], now: TableSummary): void {
  const known = new Map(before.map((column) => [column.name, column]));
  const kept = new Map(now.columns.filter(({ name }) => known.has(name)).map((c) => [c.name, c]));
  const suits = (name: string, needsNumbers: boolean) =>
    kept.has(name) && (!needsNumbers || kept.get(name)?.hasNumbers);

  const kinds = [...chosenKinds.value].filter(([name, kind]) => suits(name, kind === "number"));
  chosenKinds.value = new Map(kinds);
  const [name, chosenTask] = [target.value, task.value];
  chooseTarget(kept.has(name) ? name : now.suggestedTarget);
  const wasOverruled = known.get(name)?.task !== chosenTask;
  if (wasOverruled && suits(name, chosenTask === "regress")) task.value = chosenTask;
}

/** Resolves to true if the file was read. */
export function readTable(file: File, settings: ReadSettings = {}): Promise<boolean | undefined> {
  const title = `${file.name} could not be read.`;
  const readAgain = (changed: ReadSettings) => readTable(file, changed);
  return runJob({ kind: "read", title, file: { settings, readAgain } }, async (onProgress) => {
    const summary = await service.read(file, settings, onProgress);
    batch(() => {
      const before = table.value?.file === file ? table.value.summary : undefined;
      table.value = { file, settings, summary };
      reportIsCurrent.value = false;
      carryChoicesOver(before?.columns ?? [], summary);
    });
    return true;
  });
}

/** A table, or a model that was downloaded earlier. */
export function openFile(file: File): Promise<unknown> {
  if (!/\.(safetensors|onnx)$/i.test(file.name)) return readTable(file);
  return runJob({ kind: "read", title: `${file.name} could not be opened.` }, async () =>
    openModel(await readModelFile(file), file.name),
  );
}

export async function openIris(): Promise<void> {
  const title = "Iris could not be opened.";
  const iris = await runJob({ kind: "read", title }, () => fetchSample("iris.csv"));
  if (iris) await readTable(iris);
}

export function openText(text: string): Promise<boolean | undefined> {
  return readTable(new File([text], "pasted.csv"));
}

function adopt(next: Result): void {
  batch(() => {
    result.value = next;
    reportIsCurrent.value = true;
    predictions.value = undefined;
    failure.value = undefined;
  });
  void keepModel("data", next);
}

/** Resolves to true if a model was made. */
export function train(): Promise<boolean | undefined> {
  const origin = table.value?.file.name ?? "";
  const settings = choices.value;
  return runJob({ kind: "fit", title: "No model could be made." }, async (onProgress) => {
    adopt({ ...(await service.fit(settings, onProgress)), origin });
    trainedWith.value = settings;
    return true;
  });
}

export async function openModel(file: Uint8Array, origin: string): Promise<void> {
  adopt({ model: await service.open(file), origin });
}

export async function predictFile(file: File, settings: ReadSettings = {}): Promise<void> {
  predictions.value = undefined;
  const readAgain = (changed: ReadSettings) => predictFile(file, changed);
  const title = `${file.name} could not be predicted.`;
  const made = await runJob(
    { kind: "predict", title, file: { settings, readAgain } },
    (onProgress) => service.predictFile(file, settings, onProgress),
  );
  if (!made) return;
  predictions.value = { ...made, name: `${stemOf(file.name)}-predicted.csv` };
  download(predictions.value.name, made.csv);
}

async function restoreKeptModel(): Promise<void> {
  const kept = await keptModel<Result>("data");
  if (!kept || result.value || job.value) return;
  result.value = { ...kept, model: await service.open(kept.model.file) };
}

/** Gives a new worker what the old one held, leaving the visitor's choices as they are. */
async function restoreWorker(): Promise<void> {
  if (result.value) await service.open(result.value.model.file);
  else await restoreKeptModel();
  if (!table.value) return;
  const { file, settings } = table.value;
  await runJob({ kind: "read", title: `${file.name} could not be read again.` }, (onProgress) =>
    service.read(file, settings, onProgress),
  );
}

// If these fail the view is as on a first visit, and the shell explains a worker that stopped.
restoreKeptModel().catch(() => undefined);
onEngineRestart(() => restoreWorker().catch(() => undefined));
