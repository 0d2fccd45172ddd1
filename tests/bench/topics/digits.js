// Reading handwriting, from one digit up to the limit of 100,000 points.

import { figure, inPage, printHeader, printRow } from "../report.js";

export default async function ({ open }) {
  printHeader("Drawing", "Milliseconds to read");
  const times = await inPage(open, { file: "digits.js", name: "timeReading" });
  for (const [name, milliseconds] of times) printRow(name, figure(milliseconds));
}
