import { ConfusionMatrix } from "../../shared/confusion-matrix";
import { Card } from "../../shared/layout";
import { LossChart } from "../../shared/loss-chart";
import { isRegression, isTruthTable, problems } from "../problems";
import type { Snapshot } from "../training/snapshot";
import { Ask } from "./ask";
import { TruthTable } from "./truth-table";

export function Results({ snapshot }: { snapshot: Snapshot }) {
  const { settings, losses, training, test, examples, trainingRows, field } = snapshot;
  const problem = problems[settings.problem];
  const curves = [{ name: "Training", points: losses.training }];
  if (test) curves.push({ name: "Test", points: losses.test });
  const scored = test
    ? `the ${examples.answers.length - trainingRows} test ${problem.noun}s, which it never learns from`
    : `all ${trainingRows} ${problem.noun}s`;
  return (
    <div class="results">
      <Card
        title="How wrong it is"
        hint={`The loss, which learning drives down.${isRegression(problem) ? ` R² is measured on ${scored}; 1 is perfect.` : ""}`}
      >
        <LossChart curves={curves} />
      </Card>
      {!isRegression(problem) && (
        <Card title="Right and wrong" hint={`Measured on ${scored}.`}>
          {field && isTruthTable(problem) && <TruthTable snapshot={snapshot} />}
          <ConfusionMatrix names={problem.classes} counts={(test ?? training).confusion.flat()} />
        </Card>
      )}
      <Ask snapshot={snapshot} />
    </div>
  );
}
