import type { ColumnKind, TableColumn } from "inkling-nn";
import { countOf } from "../shared/format";
import { Card } from "../shared/layout";
import { Remarks } from "./job-status";
import { useColumnPages } from "./pager";
import { ReadOptions } from "./read-options";
import type { TableSummary } from "./service";
import { chooseKind, kindOf, type OpenTable, readTable, target } from "./state";
import { leftOutSentences } from "./words";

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
                  <span class="name" title={column.name}>
                    {column.name}
                  </span>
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

export function TableCard({ file, settings, summary }: OpenTable) {
  const size = `${countOf(summary.rows, "row")}, ${countOf(summary.columns.length, "column")}`;
  const leftOut = summary.columns.filter((column) => roleOf(column) === "ignored");
  return (
    <Card title={file.name} hint={size} class="from-file">
      <Preview table={summary} />
      <Remarks sentences={[...leftOutSentences(leftOut), ...summary.notices]} />
      <ReadOptions settings={settings} readAgain={(changed) => readTable(file, changed)} />
    </Card>
  );
}
