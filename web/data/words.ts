// A model's report, in plain words.
import type { FitReport, Task } from "inkling-nn";
import { formatCount, formatFixed, formatNumber, formatPercent } from "../shared/format";

/** 1, "row" → "1 row"; 1200, "row" → "1,200 rows" */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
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

export function meaning({ target, score, rowsScored, errors }: FitReport): string {
  if (!errors) {
    const right = formatCount(Math.round(score * rowsScored));
    return `The network was right for ${right} of ${countOf(rowsScored, "row")} that it had not seen.`;
  }
  return (
    `On ${countOf(rowsScored, "row")} that it had not seen, the network was off by ` +
    `${formatNumber(errors.mean)} on average. It explains ` +
    `${score > 0 ? formatPercent(score, 0) : "none"} of the variation in ${target}.`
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
