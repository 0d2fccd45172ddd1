import type { ColumnKind, TableColumn } from "inkling-nn";
import { SelectField } from "../shared/fields";
import { Card } from "../shared/layout";
import { otherEncodings, Remarks } from "./job-status";
import { useColumnPages } from "./pager";
import type { ReadSettings, TableSummary } from "./service";
import { chooseKind, kindOf, readTable, target } from "./state";
import { countOf } from "./words";

const previewRows = 5;
const columnsPerPage = 40;
/** A cell may hold a megabyte, of which a line's worth is in sight. */
const longestCellShown = 80;

function KindSelect({ column }: { column: TableColumn }) {
  if (column.name === target.value) return <span class="to-predict">To predict</span>;
  return (
    <select
      aria-label={`Use ${column.name} as`}
      value={kindOf(column)}
      onChange={(event) => chooseKind(column.name, event.currentTarget.value as ColumnKind)}
    >
      <option value="number" disabled={!column.hasNumbers}>
        Number
      </option>
      <option value="category">Category</option>
      <option value="ignored">Left out</option>
    </select>
  );
}

function roleOf(column: TableColumn): string {
  return column.name === target.value ? "target" : kindOf(column);
}

function Preview({ table }: { table: TableSummary }) {
  const [first, end, pager] = useColumnPages(table.columns.length, columnsPerPage);
  const columns = table.columns.slice(first, end);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too. */}
      <section class="scroller" tabIndex={0} aria-label="The first rows">
        <table class="table preview">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.name} scope="col" data-role={roleOf(column)}>
                  <span class="name">{column.name}</span>
                  <KindSelect column={column} />
                  <span class="hint">
                    {column.missing === 0 ? "no gaps" : countOf(column.missing, "gap")}
                  </span>
                  {column.reason && <span class="hint problem">{column.reason}</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.preview.slice(0, previewRows).map((cells, row) => (
              <tr key={row}>
                {columns.map((column, index) => (
                  <td key={column.name} data-role={roleOf(column)}>
                    {cells[first + index]?.slice(0, longestCellShown)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {pager}
    </>
  );
}

interface SourceProps {
  file: File;
  settings: ReadSettings;
}

/** For the few files that the reader cannot settle by itself. */
function ReadOptions({ file, settings, open }: SourceProps & { open: boolean }) {
  const change = (changed: ReadSettings) => readTable(file, { ...settings, ...changed });
  return (
    <details class="read-options" open={open}>
      <summary class="hint">Not as you expected? Say how the file is written</summary>
      <div class="fields">
        <SelectField
          label="The first row"
          value={String(settings.header ?? "")}
          options={[
            { value: "", label: "Work it out" },
            { value: "true", label: "Names the columns" },
            { value: "false", label: "Is data" },
          ]}
          onChange={(header) => change({ header: header === "" ? undefined : header === "true" })}
        />
        <SelectField<"" | "." | ",">
          label="Decimal mark"
          value={settings.decimal ?? ""}
          options={[
            { value: "", label: "Work it out" },
            { value: ".", label: "Point, as in 1,234.5" },
            { value: ",", label: "Comma, as in 1.234,5" },
          ]}
          onChange={(decimal) => change({ decimal: decimal || undefined })}
        />
        <SelectField
          label="Encoding"
          value={settings.encoding ?? "utf-8"}
          options={[{ value: "utf-8", label: "UTF-8" }, ...otherEncodings]}
          onChange={(encoding) => change({ encoding })}
        />
      </div>
    </details>
  );
}

export function TableCard({
  table,
  failed,
  ...source
}: SourceProps & { table?: TableSummary; failed: boolean }) {
  const size = table && `${countOf(table.rows, "row")}, ${countOf(table.columns.length, "column")}`;
  return (
    <Card title={source.file.name} hint={size} class="from-file">
      {table && <Preview table={table} />}
      {table && <Remarks sentences={table.notices} />}
      <ReadOptions {...source} open={failed} />
    </Card>
  );
}
