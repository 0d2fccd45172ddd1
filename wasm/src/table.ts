import { refuse } from "./arguments.js";
import type { TableHandle, TableReaderHandle } from "./builds.js";
import type { Engine } from "./engine.js";
import { handleOf, Owner } from "./owner.js";
import { Pace } from "./table-pace.js";
import { utf8Pieces } from "./table-text.js";
import type { Categories, ReadTableOptions, TableColumn, TableSource } from "./table-types.js";

/** A table's cells, in the module's memory, and what was found out about them. */
export class Table extends Owner<TableHandle> {
  /** Without the header and empty rows. */
  declare readonly rows: number;
  declare readonly columns: TableColumn[];
  /** The name of the column that is most likely meant to be predicted. */
  declare readonly suggestedTarget: string;
  declare readonly hasHeader: boolean;
  /** Sentences about what was skipped, or taken for something else. */
  declare readonly notices: string[];
  /** The first rows as they were written. */
  declare readonly preview: string[][];

  /** @internal */
  constructor(engine: Engine, handle: TableHandle | null) {
    super(engine, handle, "table");
    Object.assign(this, engine.native.describeTable(this.handle));
  }

  /** One value a row, NaN where the cell holds no number. */
  numbers(column: string): Float32Array {
    return this.engine.native.numbersOfColumn(this.handle, columnName(column, "column"));
  }

  categories(column: string): Categories {
    return this.engine.native.categoriesOfColumn(this.handle, columnName(column, "column"));
  }
}

/** @internal */
export function columnName(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(name, "a column's name", value);
}

/** @internal */
export function tableHandle(engine: Engine, table: Table): TableHandle {
  return handleOf(engine, table, Table, "table", "readTable");
}

/** @internal */
export async function readTable(
  engine: Engine,
  source: TableSource,
  options: ReadTableOptions = {},
): Promise<Table> {
  const pace = new Pace(options);
  const { encoding, header, decimal } = options;
  if (header !== undefined && typeof header !== "boolean") {
    refuse("header", "true or false", header);
  }
  if (decimal !== undefined && decimal !== "." && decimal !== ",") {
    refuse("decimal", '"." or ","', decimal);
  }
  const { native } = engine;
  const reader = native.createTableReader(header, decimal ?? "") as TableReaderHandle;
  try {
    const lineReached = () => native.lineReached(reader);
    for await (const [bytes, share] of utf8Pieces(source, encoding, lineReached)) {
      native.feedTable(reader, bytes);
      await pace.reached(share);
    }
    const table = new Table(engine, native.finishTable(reader));
    pace.finished();
    return table;
  } finally {
    reader.delete();
  }
}
