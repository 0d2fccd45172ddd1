// The worker's side of #/data: one table and one model at a time.
import type {
  Cancellable,
  FitOptions,
  Inkling,
  ReadTableOptions,
  RowValues,
  Table,
  TableModel,
} from "inkling-nn";

export type ReadSettings = Omit<ReadTableOptions, keyof Cancellable>;
type FitSettings = Omit<FitOptions, keyof Cancellable>;
type OnProgress = (share: number) => void;

export type TableSummary = ReturnType<typeof summariseTable>;
export type ModelSummary = ReturnType<typeof summariseModel>;
export type DataService = ReturnType<typeof createService>;

function summariseTable({ rows, columns, suggestedTarget, hasHeader, notices, preview }: Table) {
  return { rows, columns, suggestedTarget, hasHeader, notices, preview };
}

function summariseModel(model: TableModel) {
  const { target, task, labels, fields } = model;
  return { target, task, labels, fields, file: model.save() };
}

export function createService(nn: Inkling) {
  let table: Table | undefined;
  let model: TableModel | undefined;
  let controller = new AbortController();
  let latestJob: Promise<unknown> = Promise.resolve();

  /** Cancels the job under way and waits for it, since it may use what the new one disposes. */
  function startJob<Result>(job: (signal: AbortSignal) => Promise<Result> | Result) {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    const result = latestJob.then(() => job(signal));
    latestJob = result.catch(() => undefined);
    return result;
  }

  function adopt(next: TableModel): ModelSummary {
    model?.dispose();
    model = next;
    return summariseModel(next);
  }

  function currentModel(): TableModel {
    if (!model) throw new Error("There is no model yet.");
    return model;
  }

  return {
    read: (file: Blob, settings: ReadSettings, onProgress?: OnProgress) =>
      startJob(async (signal) => {
        // A file that is refused or cancelled leaves the present table as it is.
        const next = await nn.readTable(file, { ...settings, signal, onProgress });
        table?.dispose();
        table = next;
        return summariseTable(table);
      }),

    fit: (settings: FitSettings, onProgress: OnProgress) =>
      startJob(async (signal) => {
        if (!table) throw new Error("There is no table yet.");
        const { model: fitted, ...report } = await nn.fit(table, {
          ...settings,
          signal,
          onProgress,
        });
        return { report, model: adopt(fitted) };
      }),

    /** A file that is refused leaves the present model, and any job under way, as they are. */
    open(file: Uint8Array) {
      const opened = nn.loadModel(file);
      if ("predictRow" in opened) return startJob(() => adopt(opened));
      opened.dispose();
      throw new Error(
        "Its model was not made from a table. Open it in the view that it came from.",
      );
    },

    predictFile: (file: Blob, settings: ReadSettings, onProgress: OnProgress) =>
      startJob((signal) => currentModel().predictCsv(file, { ...settings, signal, onProgress })),

    predictRow: (values: RowValues) => currentModel().predictRow(values),
    toOnnx: () => currentModel().toOnnx(),
    cancel: () => controller.abort(),
  };
}
