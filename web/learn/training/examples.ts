import type { Examples, Inkling, TableSource } from "inkling-nn";
import { type Problem, problems } from "../problems";
import type { Settings } from "../settings";

/** Every reset and change of shape needs the rows again, and should not wait for the network. */
const filesRead = new Map<string, Examples>();

async function readExamples(
  nn: Inkling,
  csv: TableSource,
  { columns, classes }: Problem,
): Promise<Examples> {
  const table = await nn.readTable(csv);
  try {
    const values = columns.map((name) => table.numbers(name));
    const { labels, codes } = table.categories(table.columns.at(-1)?.name ?? "");
    const rows = Array.from(codes, (_, row) => values.map((column) => column[row] ?? Number.NaN));
    return {
      columns: columns.length,
      classes: classes.length,
      inputs: Float32Array.from(rows.flat()),
      answers: Float32Array.from(codes, (code) => classes.indexOf(labels[code] ?? "")),
    };
  } finally {
    table.dispose();
  }
}

/** A problem's rows: made from its seed, or read from the CSV file that `open` finds. */
export async function examplesFor(
  nn: Inkling,
  { problem: name, noise, seed }: Settings,
  open: (file: string) => Promise<TableSource>,
): Promise<Examples> {
  const problem = problems[name];
  const { source } = problem;
  if ("rows" in source) return nn.pointSet(name, { rows: source.rows, noise: noise / 100, seed });
  const examples =
    filesRead.get(source.file) ?? (await readExamples(nn, await open(source.file), problem));
  filesRead.set(source.file, examples);
  return examples;
}
