// A model's report, in plain words.
import type { FitReport, TableColumn, Task } from "inkling-nn";
import { countOf, formatCount, formatFixed, formatNumber, formatPercent } from "../shared/format";

/** One for each reason, since the preview cannot show every column at once. */
export function leftOutSentences(columns: readonly TableColumn[]): string[] {
  const mostNamed = 3;
  return [...new Set(columns.map(({ reason }) => reason))].map((reason) => {
    const names = columns.filter((column) => column.reason === reason).map(({ name }) => name);
    const more =
      names.length > mostNamed ? ` and ${formatCount(names.length - mostNamed)} more` : "";
    return `Left out (${reason || "your choice"}): ${names.slice(0, mostNamed).join(", ")}${more}.`;
  });
}

export function formatScore(score: number, task: Task): string {
  return task === "classify" ? formatPercent(score) : `${formatFixed(score)} R²`;
}

/** Whether the lead over guessing is more than the luck of these rows could give. */
function beatsGuessing({ task, score, baseline, rowsScored }: FitReport): boolean {
  if (task === "regress") return score > Math.max(0.02, 4 / rowsScored);
  const standardError = Math.sqrt((baseline * (1 - baseline)) / rowsScored);
  return score - baseline > 2 * standardError;
}

export function verdict(report: FitReport): string {
  const { target, score, baseline } = report;
  if (!beatsGuessing(report)) return `These columns predict ${target} hardly better than guessing.`;
  const gapClosed = (score - baseline) / (1 - baseline);
  if (gapClosed >= 0.9) return `These columns predict ${target} very well.`;
  if (gapClosed >= 0.6) return `These columns predict ${target} well.`;
  if (gapClosed >= 0.25) return `These columns predict ${target} in part.`;
  return `These columns say a little about ${target}.`;
}

function explainedShare(r2: number): string {
  if (r2 < 0.005) return "none";
  return r2 < 0.995 ? formatPercent(r2, 0) : "nearly all";
}

export function meaning({ target, score, rowsScored, errors }: FitReport): string {
  if (!errors) {
    const right = formatCount(Math.round(score * rowsScored));
    return `The network was right for ${right} of ${countOf(rowsScored, "row")} that it had not seen.`;
  }
  return (
    `On ${countOf(rowsScored, "row")} that it had not seen, the network was off by ` +
    `${formatNumber(errors.mean)} on average. It explains ` +
    `${explainedShare(score)} of the variation in ${target}.`
  );
}

export function method({ folds, rowsUsed, rowsScored }: FitReport): string {
  return folds > 1
    ? `The rows were split into ${folds} parts, and each was predicted by a network that learned from the others.`
    : `${formatCount(rowsScored)} of the ${countOf(rowsUsed, "row")} were set aside before learning began.`;
}

export function baselineHint({ baselineGuess }: FitReport): string {
  return typeof baselineGuess === "number"
    ? `always the mean, ${formatNumber(baselineGuess, 4)}`
    : `always “${baselineGuess}”`;
}
