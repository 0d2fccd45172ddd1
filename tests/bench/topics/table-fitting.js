import { figure, inPage, printHeader, printRow } from "../report.js";

const tables = [
  ["orders", 200],
  ["orders", 5000],
  ["decimals", 40_000],
  ["orders", 1_000_000],
  ["mnist", 60_000],
];

export default async function ({ open, wanted }) {
  printHeader("Table", "Rows", "Score", "fit, s", "fit on two threads, s", "predictCsv, s");
  for (const [name, rows] of tables.filter(([name]) => wanted(name))) {
    const run = (threads) =>
      inPage(
        open,
        { isolated: threads > 1, file: "tables.js", name: "fit" },
        { name, rows, threads },
      );
    const [one, two] = [await run(1), await run(2)];
    printRow(name, ...[rows, one.score, one.fitting, two.fitting, one.predicting].map(figure));
  }
}
