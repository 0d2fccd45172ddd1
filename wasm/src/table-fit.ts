import { refuse, requireObject, seedOrRandom } from "./arguments.js";
import type { FittingHandle } from "./builds.js";
import type { Engine } from "./engine.js";
import { columnName, type Table, tableHandle } from "./table.js";
import { TableModel } from "./table-model.js";
import { Pace } from "./table-pace.js";
import type { ColumnKind, FitOptions, FitReport } from "./table-types.js";

export interface Fitted extends FitReport {
  model: TableModel;
}

function checkedSettings({ target, task, columns, kinds = {}, seed }: FitOptions) {
  if (target !== undefined) columnName(target, "target");
  if (task !== undefined && task !== "classify" && task !== "regress") {
    refuse("task", '"classify" or "regress"', task);
  }
  if (columns !== undefined && !Array.isArray(columns)) {
    refuse("columns", "an array of names", columns);
  }
  for (const [index, name] of columns?.entries() ?? []) columnName(name, `columns[${index}]`);
  requireObject(kinds, "kinds");
  const namesOfKind: Record<ColumnKind, string[]> = { number: [], category: [], ignored: [] };
  for (const [name, kind] of Object.entries(kinds)) {
    if (!Object.hasOwn(namesOfKind, kind)) {
      refuse(`The kind of "${name}"`, '"number", "category" or "ignored"', kind);
    }
    namesOfKind[kind].push(name);
  }
  return { target, task, columns, namesOfKind, seed: seedOrRandom(seed) };
}

function resultOf(engine: Engine, fitting: FittingHandle): Fitted {
  const { usualAnswer, counts, mean, actual, predicted, ...report } =
    engine.native.reportOfFitting(fitting);
  const model = new TableModel(engine, engine.native.fittedNetwork(fitting));
  const { target, task, labels } = model;
  const countsOf = (_: string, row: number) =>
    Array.from(counts.subarray(row * labels.length, (row + 1) * labels.length));
  const details =
    task === "classify"
      ? {
          baselineGuess: labels[usualAnswer],
          confusion: { labels: [...labels], counts: labels.map(countsOf) },
        }
      : { baselineGuess: usualAnswer, errors: { mean, actual, predicted } };
  return { model, target, task, ...report, ...details };
}

/** @internal */
export async function fit(engine: Engine, table: Table, options: FitOptions = {}): Promise<Fitted> {
  const pace = new Pace(options);
  const { native } = engine;
  const settings = checkedSettings(options);
  const fitting = native.startFitting(tableHandle(engine, table), settings) as FittingHandle;
  try {
    while (native.advanceFitting(fitting)) await pace.reached(native.progressOfFitting(fitting));
    pace.finished();
    return resultOf(engine, fitting);
  } finally {
    fitting.delete();
  }
}
