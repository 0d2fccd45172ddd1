import { figure, inPage, printHeader, printRow } from "../report.js";

const files = {
  mnist: 60_000,
  decimals: 2_000_000,
  orders: 1_000_000,
  survey: 300_000,
  reviews: 300_000,
  prices: 1_000_000,
};

export default async function ({ open, wanted }) {
  printHeader("File", "MB", "Inkling, s", "Papa Parse, s", "Ratio", "Memory / 4 bytes a cell");
  for (const [name, rows] of Object.entries(files).filter(([name]) => wanted(name))) {
    const call = { file: "tables.js", name: "read" };
    const { megabytes, inkling, papa, memory } = await inPage(open, call, { name, rows });
    printRow(name, ...[megabytes, inkling, papa, papa / inkling, memory].map(figure));
  }
}
