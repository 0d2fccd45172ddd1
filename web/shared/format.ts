// Numbers and errors as the visitor reads them.

/** A true minus sign, which is as wide as a digit and is read aloud as one. */
function typeset(text: string): string {
  return Number(text) === 0 ? text.replace("-", "") : text.replaceAll("-", "−");
}

/** 0.9667 → "96.7%". With decimals, only a perfect score shows as 100. */
export function formatPercent(share: number, decimals = 1): string {
  if (share === 1) return "100%";
  const most = decimals > 0 ? 100 - 0.1 ** decimals : 100;
  return `${Math.min(share * 100, most).toFixed(decimals)}%`;
}

const thousands = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** 60000 → "60,000" */
export function formatCount(count: number): string {
  return thousands.format(count);
}

/** 1, "row" → "1 row"; 1200, "row" → "1,200 rows" */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** To a number of significant digits, for values of any size: 0.012345 → "0.0123" */
export function formatNumber(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return "–";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e9)) return typeset(value.toExponential(digits - 1));
  return typeset(
    size >= 10 ** digits ? formatCount(value) : `${Number(value.toPrecision(digits))}`,
  );
}

/** To a number of decimals, for values that stand in a column: 0.5 → "0.500" */
export function formatFixed(value: number, decimals = 3): string {
  if (!Number.isFinite(value)) return "–";
  return Math.abs(value) >= 1e6 ? formatNumber(value) : typeset(value.toFixed(decimals));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
