import type { FitReport } from "inkling-nn";
import { ConfusionMatrix } from "../shared/confusion-matrix";
import { countOf, formatFixed } from "../shared/format";
import { Card, Stat } from "../shared/layout";
import { Notice } from "../shared/notice";
import { Plot } from "../shared/plot";
import { ProbabilityBars } from "../shared/probability-bars";
import { Remarks } from "./job-status";
import { choicesHaveChanged } from "./state";
import { baselineHint, formatScore, meaning, method, verdict } from "./words";

/** A larger matrix could not be taken in, so its commonest mistakes stand for it. */
const mostClassesInMatrix = 26;
const longestList = 10;

function Confusion({ labels, counts }: NonNullable<FitReport["confusion"]>) {
  if (labels.length <= mostClassesInMatrix) {
    return <ConfusionMatrix names={labels} counts={counts.flat()} />;
  }
  const mistakes = counts
    .flatMap((row, truth) =>
      row.flatMap((count, answer) =>
        count > 0 && answer !== truth ? { count, truth, answer } : [],
      ),
    )
    .sort((a, b) => b.count - a.count)
    .slice(0, longestList)
    .map(
      ({ count, truth, answer }) =>
        `“${labels[truth]}” was taken for “${labels[answer]}” in ${countOf(count, "row")}.`,
    );
  return <Remarks sentences={mistakes.length > 0 ? mistakes : ["It made no mistakes."]} />;
}

/** Keeps the numbers on the axes short. */
function unitFor(largest: number): [size: number, words: string] {
  if (largest >= 1e10) return [1e9, ", in billions"];
  if (largest >= 1e7) return [1e6, ", in millions"];
  return largest >= 1e4 ? [1e3, ", in thousands"] : [1, ""];
}

function PredictedAgainstActual({ actual, predicted }: NonNullable<FitReport["errors"]>) {
  const [least, most] = [Math.min(...actual, ...predicted), Math.max(...actual, ...predicted)];
  const room = (most - least) * 0.04 || 1;
  const [unit, inUnits] = unitFor(Math.max(-least, most));
  const [low, high] = [(least - room) / unit, (most + room) / unit];
  return (
    <>
      <Plot
        label="Predicted against actual values"
        height={340}
        x={{ label: `Actual${inUnits}`, domain: [low, high] }}
        y={{ label: `Predicted${inUnits}`, domain: [low, high] }}
      >
        {(x, y) => (
          <g class="fit-plot">
            <line x1={x(low)} y1={y(low)} x2={x(high)} y2={y(high)} />
            {Array.from(actual, (value, row) => (
              <circle key={row} cx={x(value / unit)} cy={y(predicted[row] / unit)} r={3} />
            ))}
          </g>
        )}
      </Plot>
      <p class="hint">Each dot is a row. The nearer it lies to the line, the better.</p>
    </>
  );
}

function Importances({ importances, task }: FitReport) {
  const shown = importances.slice(0, longestList);
  const greatest = Math.max(shown[0]?.importance ?? 0, 0.001);
  const [unit, scale, decimals] =
    task === "classify" ? ["percentage points", 100, 1] : ["R²", 1, 2];
  return (
    <Card
      title="Which columns mattered"
      hint={`How much is lost, in ${unit}, when a column is shuffled. Columns that say the same thing can cover for each other.`}
      class="importances"
    >
      <ProbabilityBars
        label="Columns by importance"
        names={shown.map(({ name }) => name)}
        values={shown.map(({ importance }) => Math.max(importance, 0) / greatest)}
        format={(share) => formatFixed(share * greatest * scale, decimals)}
      />
      {importances.length > shown.length && (
        <p class="hint">
          {countOf(importances.length - shown.length, "other column")} mattered less.
        </p>
      )}
    </Card>
  );
}

export function Report({ report, origin }: { report: FitReport; origin: string }) {
  const { task, giveaway, confusion, errors } = report;
  return (
    <section id="report" class="stack" tabIndex={-1} aria-label={verdict(report)}>
      <Card title={verdict(report)} hint={`From ${origin}`} class="from-file">
        {choicesHaveChanged.value && (
          <Notice>Your choices have changed since this result. Train again to apply them.</Notice>
        )}
        <div class="stats">
          <Stat large label="Score" value={formatScore(report.score, task)} hint="on unseen rows" />
          <Stat
            label="Guessing"
            value={formatScore(report.baseline, task)}
            hint={baselineHint(report)}
          />
        </div>
        <p>
          {meaning(report)} {method(report)}
        </p>
        {giveaway && (
          <Notice title={`${giveaway.name} nearly settles the answer by itself.`}>
            Alone, it reaches {formatScore(giveaway.score, task)}. If it would not be known before
            the answer is, leave it out and train again.
          </Notice>
        )}
        <Remarks sentences={report.notices} />
      </Card>
      <div class="columns">
        <Card title={confusion ? "What it mixed up" : "How near it came"} class="from-file">
          {confusion && <Confusion {...confusion} />}
          {errors && <PredictedAgainstActual {...errors} />}
        </Card>
        <Importances {...report} />
      </div>
    </section>
  );
}
