import type { Examples, Inkling, TableSource } from "inkling-nn";
import { problems } from "../problems";
import type { Settings } from "../settings";

/** A problem's rows: made from its seed, or read from the CSV file that `open` finds. */
export async function examplesFor(
  nn: Inkling,
  settings: Settings,
  open: (file: string) => Promise<TableSource>,
): Promise<Examples> {
  const { source, columns, classes } = problems[settings.problem];
  if ("rows" in source) {
    const { noise, seed } = settings;
    return nn.pointSet(settings.problem, { rows: source.rows, noise: noise / 100, seed });
  }

  const table = await nn.readTable(await open(source.file));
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
