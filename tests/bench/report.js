/** Three significant digits, with thousands separators. */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** Starts a Markdown table. */
export function printHeader(...names) {
  printRow(...names);
  printRow(...names.map(() => "---"));
}

/** Calls an export of a file in in-page/ on a fresh page. */
export async function inPage(open, { isolated = false, file, name }, argument) {
  const page = await open({ isolated });
  try {
    return await page.evaluate(
      async ([file, name, argument]) => (await import(`./${file}`))[name](argument),
      [file, name, argument],
    );
  } finally {
    await page.close();
  }
}
