import { useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import { formatFixed } from "../../shared/format";
import { Card, Stat } from "../../shared/layout";
import { NumberField } from "../../shared/number-field";
import { ProbabilityBars } from "../../shared/probability-bars";
import { isPointSet, isRegression, type Problem, problems } from "../problems";
import { limits } from "../settings";
import { addPoint, ask, brush, question } from "../state";
import type { Snapshot } from "../training/snapshot";

const largestInput = 100;

/** Adds the typed point to the training rows, as a click on the picture would. */
function AddTyped({ problem, values }: { problem: Problem; values: readonly number[] }) {
  const [height, setHeight] = useState(1);
  const [low, high] = problem.range ?? [0, 0];
  const inPicture = values.every((value) => value >= low && value <= high);
  const className = problem.classes[brush.value];
  const add = () => addPoint([...values, className ? brush.value : height]);
  return (
    <div class="fields pair add-typed">
      {!className && (
        <NumberField
          eager
          label="It should be"
          value={height}
          min={-limits.height}
          max={limits.height}
          onChange={setHeight}
        />
      )}
      <Button icon="plus" disabled={!inPicture} onClick={add}>
        {className ? `Add it as ${className}` : "Add it"}
      </Button>
    </div>
  );
}

/** Typed inputs, and the network's answer to them. */
export function Ask({ snapshot }: { snapshot: Snapshot }) {
  const problem = problems[snapshot.settings.problem];
  const { columns, classes } = problem;
  const values = question.value ?? problem.question;
  const { outputs, answers } = snapshot.asked;
  const [answer = 0] = answers;
  return (
    <Card title="Ask it" hint={`Type a ${problem.noun} of your own.`}>
      <div class="fields pair">
        {columns.map((name, column) => (
          <NumberField
            key={name}
            eager
            label={name}
            value={values[column] ?? 0}
            min={-largestInput}
            max={largestInput}
            onChange={(typed) => ask(values.map((value, at) => (at === column ? typed : value)))}
          />
        ))}
      </div>
      <div class="stats">
        <Stat
          label="Answer"
          value={isRegression(problem) ? formatFixed(answer) : (classes[answer] ?? "")}
        />
        {classes.length === 2 && (
          <Stat
            label="Output"
            value={formatFixed(outputs[0] ?? 0, 4)}
            hint={`Above 0.5 means ${classes[1]}.`}
          />
        )}
      </div>
      {classes.length > 2 && <ProbabilityBars label="Outputs" names={classes} values={outputs} />}
      {isPointSet(problem) && <AddTyped problem={problem} values={values} />}
    </Card>
  );
}
