import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/controls";
import { SelectField } from "../../shared/fields";
import { formatNumber } from "../../shared/format";
import { Progress } from "../../shared/layout";
import { Notice } from "../../shared/notice";
import { Diagram } from "../network/diagram";
import { WeightEditor } from "../network/weight-editor";
import { problems } from "../problems";
import { change, chosenNeuron, keepSlowStep, stageNumber } from "../state";
import type { Snapshot } from "../training/snapshot";
import { type Stage, stagesOf } from "./stages";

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
              {after && <span class="hint after">{after}</span>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Stepper({ at, count }: { at: number; count: number }) {
  const isLast = at === count - 1;
  const turnTo = (number: number) => {
    stageNumber.value = Math.max(number, 0);
  };
  // A button that became `disabled` under the keyboard would drop the focus.
  return (
    <div class="row stepper">
      <Button icon="back" aria-disabled={at === 0} onClick={() => turnTo(at - 1)}>
        Back
      </Button>
      <Progress label={`${at + 1} of ${count}`} share={(at + 1) / count} />
      <Button
        icon={isLast ? "step" : "next"}
        onClick={isLast ? keepSlowStep : () => turnTo(at + 1)}
      >
        {isLast ? "Keep it" : "Next"}
      </Button>
    </div>
  );
}

/** One step of learning, a stage at a time. */
export function Walk({ snapshot }: { snapshot: Snapshot }) {
  const { settings, slowStep } = snapshot;
  const stages = slowStep ? stagesOf(slowStep, settings) : [];
  const at = Math.min(stageNumber.value, stages.length - 1);
  const stage = stages[at];
  const top = useRef<HTMLDivElement>(null);
  // On a phone, the button that opens this is a screen further down.
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="board walk">
      <div class="verdict" ref={top}>
        <RowPicker snapshot={snapshot} />
        <p>
          Plain gradient descent on this one row at rate {formatNumber(settings.rate)}, following{" "}
          <b>{settings.rule === "classic" ? "the classic rule" : "the gradient"}</b>.
        </p>
      </div>
      <div class="network">
        <Diagram snapshot={snapshot} stage={stage} />
        {chosenNeuron.value && <WeightEditor snapshot={snapshot} />}
      </div>
      {stage ? (
        <div class="beside">
          <Stepper at={at} count={stages.length} />
          <div aria-live="polite">
            <h2>{stage.title}</h2>
            <p class="hint">{stage.explanation}</p>
          </div>
          <Working stage={stage} />
        </div>
      ) : (
        <div class="beside">
          <Notice kind="warning" title="This step would overflow.">
            The learning rate or the weights are far too large. Lower the rate, or reset.
          </Notice>
        </div>
      )}
    </div>
  );
}
