// What #/data shows, and what the visitor can do there. It lasts while other views are open.
import { batch, computed, signal } from "@preact/signals";
import type { ColumnKind, CsvPrediction, FitReport, TableColumn, Task } from "inkling-nn";
import irisUrl from "../../core/data/iris.csv?url&no-inline";
import { download, readModelFile } from "../models/files";
import { keepModel, keptModel } from "../models/storage";
import { onEngineRestart } from "../worker/client";
import { failure, job, runJob, service } from "./jobs";
import type { ModelSummary, ReadSettings, TableSummary } from "./service";

export const source = signal<{ file: File; settings: ReadSettings } | undefined>(undefined);
export const table = signal<TableSummary | undefined>(undefined);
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
    table.value?.columns.filter(
      (column) => column.name !== target.value && kindOf(column) !== "ignored",
    ) ?? [],
);

export function stemOf(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, "");
}

export function chooseKind(name: string, kind: ColumnKind): void {
  chosenKinds.value = new Map(chosenKinds.value).set(name, kind);
}

export function chooseTarget(name: string): void {
  target.value = name;
  task.value = table.value?.columns.find((column) => column.name === name)?.task ?? "classify";
}

export async function readTable(file: File, settings: ReadSettings = {}): Promise<void> {
  batch(() => {
    source.value = { file, settings };
    table.value = undefined;
    reportIsCurrent.value = false;
  });
  const retry = (encoding: string) => readTable(file, { ...settings, encoding });
  const title = `${file.name} could not be read.`;
  const summary = await runJob({ kind: "read", title, retry }, (onProgress) =>
    service.read(file, settings, onProgress),
  );
  if (!summary) {
    const wasCancelled = !failure.value && !job.value;
    if (wasCancelled && source.value?.settings === settings) source.value = undefined;
    return;
  }
  batch(() => {
    table.value = summary;
    chosenKinds.value = new Map();
    chooseTarget(summary.suggestedTarget);
  });
}

/** A table, or a model that was downloaded earlier. */
export async function openFile(file: File): Promise<void> {
  if (!/\.(safetensors|onnx)$/i.test(file.name)) return readTable(file);
  await runJob({ kind: "read", title: `${file.name} could not be opened.` }, async () =>
    openModel(await readModelFile(file), file.name),
  );
}

export async function openIris(): Promise<void> {
  const iris = await runJob({ kind: "read", title: "Iris could not be downloaded." }, async () => {
    const response = await fetch(irisUrl).catch(() => undefined);
    if (!response?.ok) throw new Error("Check your connection and try again.");
    return response.blob();
  });
  if (iris) await readTable(new File([iris], "iris.csv"));
}

export function openText(text: string): Promise<void> {
  return readTable(new File([text], "pasted.csv"));
}

function adopt(next: Result): void {
  batch(() => {
    result.value = next;
    reportIsCurrent.value = true;
    predictions.value = undefined;
  });
  void keepModel("data", next);
}

/** Resolves to whether a model was made. */
export async function train(): Promise<boolean> {
  const origin = source.value?.file.name ?? "";
  const kinds = new Map(chosenKinds.value);
  kinds.delete(target.value);
  const settings = {
    target: target.value,
    task: task.value,
    kinds: Object.fromEntries(kinds),
    seed: 1, // The same table and choices give the same score.
  };
  // Adopted inside the job, so that the page follows the worker even if a newer job has begun.
  const made = await runJob(
    { kind: "fit", title: "No model could be made." },
    async (onProgress) => {
      adopt({ ...(await service.fit(settings, onProgress)), origin });
      return true;
    },
  );
  return made ?? false;
}

export async function openModel(file: Uint8Array, origin: string): Promise<void> {
  adopt({ model: await service.open(file), origin });
}

export async function predictFile(file: File, settings: ReadSettings = {}): Promise<void> {
  predictions.value = undefined;
  const retry = (encoding: string) => predictFile(file, { encoding });
  const title = `${file.name} could not be predicted.`;
  const made = await runJob({ kind: "predict", title, retry }, (onProgress) =>
    service.predictFile(file, settings, onProgress),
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
  if (!source.value || !table.value) return;
  const { file, settings } = source.value;
  await runJob({ kind: "read", title: `${file.name} could not be read again.` }, (onProgress) =>
    service.read(file, settings, onProgress),
  );
}

// If these fail the view is as on a first visit, and the shell explains a worker that stopped.
restoreKeptModel().catch(() => undefined);
onEngineRestart(() => restoreWorker().catch(() => undefined));
