import type { Task } from "inkling-nn";
import { Button } from "../shared/controls";
import { SelectField } from "../shared/fields";
import { countOf } from "../shared/format";
import { JobStatus } from "./job-status";
import { job } from "./jobs";
import type { TableSummary } from "./service";
import { chooseTarget, predictors, target, task, train } from "./state";

function TargetFields({ table }: { table: TableSummary }) {
  const hasNumbers = table.columns.find(({ name }) => name === target.value)?.hasNumbers;
  return (
    <div class="fields">
      <SelectField
        label="Column to predict"
        value={target.value}
        options={table.columns.map(({ name }) => ({ value: name, label: name }))}
        onChange={chooseTarget}
      />
      <SelectField<Task>
        label="Kind of answer"
        value={task.value}
        options={[
          { value: "classify", label: "A category" },
          ...(hasNumbers ? [{ value: "regress", label: "A number" } as const] : []),
        ]}
        onChange={(chosen) => {
          task.value = chosen;
        }}
      />
    </div>
  );
}

/** The report may lie below the fold, and a screen reader would not hear of it. */
function showReport(): void {
  const report = document.getElementById("report");
  // Focus alone would show the middle of a report that is taller than the screen.
  report?.focus({ preventScroll: true });
  report?.scrollIntoView();
}

async function trainAndShow(): Promise<void> {
  if (await train()) requestAnimationFrame(showReport);
}

function TrainButton() {
  const disabled = job.value !== undefined || predictors.value.length === 0;
  return (
    <Button kind="primary" icon="play" disabled={disabled} onClick={trainAndShow}>
      Train
    </Button>
  );
}

export function TaskCard({ table }: { table: TableSummary }) {
  const count = predictors.value.length;
  return (
    <section class="card stack from-file">
      <div class="task-line">
        <h2>
          Predict <em>{target.value}</em> from {countOf(count, "column")}
        </h2>
        <TargetFields table={table} />
        <TrainButton />
      </div>
      {count === 0 && (
        <p class="hint problem">
          There is nothing to predict from. Set another column to Number or Category.
        </p>
      )}
      <JobStatus kind="fit" />
    </section>
  );
}
