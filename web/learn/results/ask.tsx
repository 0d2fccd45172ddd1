import { Button } from "../../shared/controls";
import { NumberField } from "../../shared/fields";
import { formatFixed } from "../../shared/format";
import { Card, Stat } from "../../shared/layout";
import { ProbabilityBars } from "../../shared/probability-bars";
import { isPointSet, isRegression, problems } from "../problems";
import { addPoint, ask, brush, question } from "../state";
import type { Snapshot } from "../training/snapshot";

const largestInput = 100;

/** Typed inputs, and the network's answer to them. */
export function Ask({ snapshot }: { snapshot: Snapshot }) {
  const problem = problems[snapshot.settings.problem];
  const { columns, classes, range } = problem;
  const values = question.value ?? problem.question;
  const { outputs, answers } = snapshot.asked;
  const [answer = 0] = answers;
  const inPicture = values.every((value) => range && value >= range[0] && value <= range[1]);
  return (
    <Card title="Ask it" hint={`Type a ${problem.noun} of your own.`}>
      <div class="fields pair">
        {columns.map((name, column) => (
          <NumberField
            key={name}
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
        {classes.length === 2 && <Stat label="Output" value={formatFixed(outputs[0] ?? 0, 4)} />}
      </div>
      {classes.length > 2 && <ProbabilityBars label="Outputs" names={classes} values={outputs} />}
      {isPointSet(problem) && !isRegression(problem) && (
        <div>
          <Button
            icon="plus"
            disabled={!inPicture}
            onClick={() => addPoint([...values, brush.value])}
          >
            Add it as {classes[brush.value]}
          </Button>
        </div>
      )}
    </Card>
  );
}
