/** Options and results of reading and fitting tables. Results are plain data that can be posted. */

export type ColumnKind = "number" | "category" | "ignored";
export type Task = "classify" | "regress";

/** A file, a response's body, or a table's bytes or text. */
export type TableSource =
  Blob | AsyncIterable<Uint8Array> | ReadableStream<Uint8Array> | Uint8Array | ArrayBuffer | string;

/** Long work lets the event loop run every few hundredths of a second, so a worker can be told to stop. */
export interface Cancellable {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. Reading a stream, whose size is unknown, reports only its end. */
  onProgress?: (fraction: number) => void;
}

export interface ReadTableOptions extends Cancellable {
  /** Any label that `TextDecoder` knows, such as "windows-1252". The default is UTF-8. */
  encoding?: string;
  /** Whether the first row names the columns. By default the rows decide. */
  header?: boolean;
  /** Settles numbers such as 1,234. By default the other numbers decide. */
  decimal?: "." | ",";
}

export interface TableColumn {
  name: string;
  /** Advice for `fit`. */
  kind: ColumnKind;
  /** How many cells are gaps. */
  missing: number;
  /** Why the column is ignored, as a phrase such as "row numbers". Empty for other kinds. */
  reason: string;
  /** What `fit` does by default when this column is the target. */
  task: Task;
  /** Whether it holds any numbers, and so can be given the kind "number". */
  hasNumbers: boolean;
}

export interface Categories {
  /** In order of first appearance. */
  labels: string[];
  /** For each row an index into `labels`, -1 for a gap, or -2 for free text that was not kept. */
  codes: Int32Array;
}

export interface FitOptions extends Cancellable {
  /** By default the table's `suggestedTarget`. */
  target?: string;
  /** By default the target column's `task`. */
  task?: Task;
  /** Predict from these columns only. By default from all that are not ignored. */
  columns?: readonly string[];
  /** Overrules the table's advice for the columns that it names. */
  kinds?: Readonly<Record<string, ColumnKind>>;
  seed?: number;
}

export interface ColumnImportance {
  name: string;
  /** How far the score falls when this column is shuffled. Near or below 0, it did not matter. */
  importance: number;
}

/** How well the target can be predicted. Every figure comes from rows that were held out. */
export interface FitReport {
  target: string;
  task: Task;
  /** Accuracy from 0 to 1, or R². */
  score: number;
  /** The score of always guessing `baselineGuess`. */
  baseline: number;
  /** The commonest class, or the mean. */
  baselineGuess: string | number;
  /** The folds of the cross-validation, or 1 where one part of a large table was held out. */
  folds: number;
  /** Rows that have a target. */
  rowsUsed: number;
  /** Rows behind the score. */
  rowsScored: number;
  rowsWithoutTarget: number;
  /** Classification only. `counts[actual][predicted]` follows the order of `labels`. */
  confusion?: { labels: string[]; counts: number[][] };
  /** Regression only: the mean absolute error, and up to 2,000 rows for a plot. */
  errors?: { mean: number; actual: Float32Array; predicted: Float32Array };
  /** Most important first. */
  importances: ColumnImportance[];
  /** A column that nearly settles the answer alone, with the score that it reaches alone. */
  giveaway?: { name: string; score: number };
  /** Sentences about rows and columns that were left out. */
  notices: string[];
}

/** A column that a model reads: enough to build a form for one row. */
export type TableField = { name: string; mostlyGaps: boolean } & (
  | { kind: "number"; min: number; max: number; typical: number }
  | { kind: "category"; labels: string[]; typical: string }
);

/** Raw values by column name. `null`, `undefined` and "" are gaps. */
export type RowValues = Readonly<Record<string, string | number | boolean | null | undefined>>;

export interface RowPrediction {
  /** A label, or a number. */
  value: string | number;
  /** One for each of the model's `labels`. Empty for a regression. */
  probabilities: Float32Array;
  /** Sentences about values that the model could not use, such as an unseen category. */
  notices: string[];
}

export interface CsvPrediction {
  /** The file's own rows, then the prediction and its probability, as UTF-8 CSV. */
  csv: Blob;
  rows: number;
  /** Sentences about how the file was read, and about values that the model could not use. */
  notices: string[];
}
