import { Button } from "../../shared/controls";
import { SelectField } from "../../shared/fields";
import { formatNumber } from "../../shared/format";
import { Notice } from "../../shared/notice";
import { problems } from "../problems";
import { change, keepSlowStep, stageNumber } from "../state";
import type { Snapshot } from "../training/snapshot";
import type { Stage } from "./stages";

function RowPicker({ snapshot }: { snapshot: Snapshot }) {
  const { columns, inputs, answers } = snapshot.examples;
  const { classes } = problems[snapshot.settings.problem];
  const options = Array.from(answers.subarray(0, snapshot.trainingRows), (answer, row) => {
    const values = [...inputs.subarray(row * columns, (row + 1) * columns)];
    const shown = values.map((value) => formatNumber(value)).join(", ");
    return {
      value: row + 1,
      label: `${row + 1}:  ${shown} → ${classes[answer] ?? formatNumber(answer)}`,
    };
  });
  const value = Math.min(snapshot.settings.row, options.length);
  return (
    <SelectField label="Row" options={options} value={value} onChange={(row) => change({ row })} />
  );
}

function Working({ stage }: { stage: Stage }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long working must scroll by keyboard too.
    <section class="working" tabIndex={0} aria-label="The working" key={stage.title}>
      {stage.formula && <p class="formula">{stage.formula}</p>}
      <dl>
        {stage.lines.map(({ name, working, result, after }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {working && `${working} = `}
              <b>{result}</b>
              {after && <span class="hint"> so {after}</span>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface WalkProps {
  snapshot: Snapshot;
  stages: readonly Stage[];
  at: number;
}

/** One step of learning, a stage at a time. */
export function Walk({ snapshot, stages, at }: WalkProps) {
  const { rule, rate } = snapshot.settings;
  const stage = stages[at];
  const isLast = at === stages.length - 1;
  const turnTo = (number: number) => {
    stageNumber.value = number;
  };
  return (
    <div class="walk">
      <RowPicker snapshot={snapshot} />
      <p class="hint">
        Plain gradient descent on this one row at rate {formatNumber(rate)}, following{" "}
        <b>{rule === "classic" ? "the classic rule" : "the gradient"}</b>.
      </p>
      {stage ? (
        <>
          <div class="row spread">
            <Button icon="back" disabled={at === 0} onClick={() => turnTo(at - 1)}>
              Back
            </Button>
            <span class="hint">
              {at + 1} of {stages.length}
            </span>
            <Button
              icon={isLast ? "step" : "next"}
              onClick={isLast ? keepSlowStep : () => turnTo(at + 1)}
            >
              {isLast ? "Keep it" : "Next"}
            </Button>
          </div>
          <div aria-live="polite">
            <h2>{stage.title}</h2>
            <p class="hint">{stage.explanation}</p>
          </div>
          <Working stage={stage} />
        </>
      ) : (
        <Notice kind="warning" title="This step would overflow.">
          The learning rate or the weights are far too large. Lower the rate, or reset.
        </Notice>
      )}
    </div>
  );
}
