import { refuse, requireObject } from "./arguments.js";
import type { NetworkHandle, TableModelHandle, WritingHandle } from "./builds.js";
import type { Engine } from "./engine.js";
import { Model } from "./model.js";
import { readTable, type Table, tableHandle } from "./table.js";
import { Pace } from "./table-pace.js";
import { utf8Pieces } from "./table-text.js";
import type {
  CsvPrediction,
  ReadTableOptions,
  RowPrediction,
  RowValues,
  TableField,
  Task,
} from "./table-types.js";

const piecesPerBlob = 64;

/** A model made by `fit`. It prepares raw values as its training table was prepared. */
export class TableModel extends Model {
  declare readonly target: string;
  declare readonly task: Task;
  /** The classes, in the order of the outputs. Empty for a regression. */
  declare readonly labels: string[];
  /** The columns that it reads. */
  declare readonly fields: TableField[];
  readonly #prepared: TableModelHandle;

  /** @internal */
  constructor(engine: Engine, handle: NetworkHandle | null) {
    super(engine, handle);
    try {
      this.#prepared = engine.native.openTableModel(this.handle) as TableModelHandle;
    } catch (error) {
      super.dispose();
      throw error;
    }
    Object.assign(this, engine.native.describeTableModel(this.#prepared));
  }

  /** One label or number for each row. */
  predictTable(table: Table): string[] | Float32Array {
    const { engine } = this;
    const answers: Float32Array = engine.native.answersForTable(
      this.#open,
      tableHandle(engine, table),
    );
    return this.task === "regress" ? answers : Array.from(answers, (i) => this.labels[i] as string);
  }

  /** Columns that are left out are gaps. */
  predictRow(values: RowValues): RowPrediction {
    requireObject(values, "values");
    const { answer, ...rest } = this.engine.native.answerForRow(
      this.#open,
      Object.keys(values),
      Object.entries(values).map(([name, value]) => cellText(value, name)),
    );
    return { value: this.task === "regress" ? answer : this.labels[answer], ...rest };
  }

  /** The file's own rows with their predictions. It is read twice, so it cannot be a stream. */
  async predictCsv(
    file: Blob | Uint8Array | string,
    options: ReadTableOptions = {},
  ): Promise<CsvPrediction> {
    const pace = new Pace(options);
    if (!(file instanceof Blob || file instanceof Uint8Array || typeof file === "string")) {
      refuse("file", "a Blob, a Uint8Array or a table's text", file);
    }
    const { native } = this.engine;
    const readingShare = 0.2;
    const onProgress = (share: number) => options.onProgress?.(share * readingShare);
    const table = await readTable(this.engine, file, { ...options, onProgress });
    let writing: WritingHandle | undefined;
    try {
      writing = native.startWriting(this.#open, table.handle, options.header) as WritingHandle;
      // Without the byte order mark, Excel garbles accents.
      const parts: BlobPart[] = ["\ufeff"];
      // A Blob may move to disk, but each costs a trip to the browser, so it takes many pieces.
      const pieces: Uint8Array<ArrayBuffer>[] = [];
      for await (const [bytes, share = 0] of utf8Pieces(file, options.encoding, () => 1)) {
        pieces.push(native.feedWriting(writing, bytes));
        if (pieces.length === piecesPerBlob) parts.push(new Blob(pieces.splice(0)));
        await pace.reached(readingShare + share * (1 - readingShare));
      }
      const { rest, rows, notices } = native.finishWriting(writing);
      pace.finished();
      const csv = new Blob([...parts, ...pieces, rest], { type: "text/csv;charset=utf-8" });
      return { csv, rows, notices };
    } finally {
      writing?.delete();
      table.dispose();
    }
  }

  /** The network's inputs for every row, flat: what `predict` and the ONNX export take. */
  prepare(table: Table): Float32Array {
    return this.engine.native.inputsForTable(this.#open, tableHandle(this.engine, table));
  }

  override dispose(): void {
    if (!this.#prepared.isDeleted()) this.#prepared.delete();
    super.dispose();
  }

  get #open(): TableModelHandle {
    return this.handle && this.#prepared; // `handle` throws once disposed
  }
}

/** A value as a file would hold it. */
function cellText(value: unknown, name: string): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (typeof value === "string" || typeof value === "boolean") return String(value);
  if (!Number.isFinite(value)) refuse(JSON.stringify(name), "text, a finite number or null", value);
  // As text, 1.234 could also mean a thousand and more.
  return String(value).replace(/\.\d{3}$/, "$&0");
}

/** @internal */
export function modelOf(engine: Engine, handle: NetworkHandle | null): Model | TableModel {
  const fromTable = handle !== null && engine.native.isTableModel(handle);
  return fromTable ? new TableModel(engine, handle) : new Model(engine, handle);
}
