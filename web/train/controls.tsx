import { Button, Choice, Fold } from "../shared/controls";
import { countOf, formatCount, formatPercent } from "../shared/format";
import { Progress, Stat } from "../shared/layout";
import { Notice } from "../shared/notice";
import { NumberField } from "../shared/number-field";
import { defaultsOf, type RecipeName, recipes, rowsOf } from "./recipes";
import {
  bytesOf,
  changePlan,
  downloadedBytes,
  model,
  partsOf,
  pause,
  phase,
  plan,
  progress,
  reset,
  train,
  trouble,
} from "./state";

const none = "–";

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function sizeOption(small: boolean) {
  const parts = partsOf(small);
  const rows = formatCount(rowsOf(parts.train));
  return {
    value: small,
    label: `${small ? "Only" : "All"} ${rows} (${megabytes(bytesOf(parts))})`,
  };
}

export function PlanFields() {
  const { recipe, small, learningRate, epochs, seed } = plan.value;
  const disabled = phase.value === "running";
  const names = Object.keys(recipes) as RecipeName[];
  return (
    <>
      <div class="stack choice">
        <Choice
          label="Network"
          options={names.map((value) => ({ value, label: recipes[value].label }))}
          value={recipe}
          disabled={disabled}
          onChange={(chosen) => changePlan(defaultsOf(chosen))}
        />
        <p class="hint">{recipes[recipe].description}</p>
      </div>
      <div class="stack choice">
        <Choice
          label="Images"
          options={[sizeOption(false), sizeOption(true)]}
          value={small}
          disabled={disabled}
          onChange={(chosen) => changePlan({ small: chosen })}
        />
        <p class="hint">They are downloaded once, when you start. Test images are included.</p>
      </div>
      <Fold title="More settings">
        <div class="fields">
          <NumberField
            label="Learning rate"
            hint="The size of each correction."
            min={1e-6}
            max={1e6}
            value={learningRate}
            disabled={disabled}
            onChange={(chosen) => changePlan({ learningRate: chosen })}
          />
          <NumberField
            label="Epochs"
            hint="Passes through the images."
            whole
            min={1}
            max={100}
            value={epochs}
            disabled={disabled}
            onChange={(chosen) => changePlan({ epochs: chosen })}
          />
          <NumberField
            label="Seed"
            hint="Decides the starting weights."
            whole
            min={0}
            max={999_999}
            value={seed}
            disabled={disabled}
            onChange={(chosen) => changePlan({ seed: chosen })}
          />
        </div>
      </Fold>
    </>
  );
}

export function RunButtons() {
  const running = phase.value === "running";
  const label = { idle: "Train", running: "Pause", paused: "Resume" }[phase.value];
  // A button that became `disabled` under the keyboard would drop the focus.
  const hasNothing = phase.value === "idle" && !model.value;
  return (
    <div class="row">
      <Button kind="primary" icon={running ? "pause" : "play"} onClick={running ? pause : train}>
        {label}
      </Button>
      <Button
        kind="quiet"
        icon="reset"
        aria-disabled={hasNothing}
        onClick={hasNothing ? undefined : reset}
      >
        Reset
      </Button>
    </div>
  );
}

export function Figures() {
  const exam = model.value?.exam;
  const now = progress.value;
  return (
    <div class="stats run-figures">
      <Stat
        large
        label="Accuracy"
        value={exam ? formatPercent(exam.accuracy, 2) : none}
        hint={`on ${exam ? formatCount(exam.rows) : "the"} test images`}
      />
      <Stat
        label="Images a second"
        value={now?.rowsPerSecond ? formatCount(Number(now.rowsPerSecond.toPrecision(3))) : none}
      />
      <Stat label="Epoch" value={now ? now.epochs.toFixed(2) : none} />
      <Stat label="Seconds" value={now ? now.seconds.toFixed(1) : none} />
    </div>
  );
}

/** Always one line, so that nothing below it moves. */
export function RunStatus() {
  const total = bytesOf(partsOf(plan.value.small));
  const arrived = downloadedBytes.value;
  const done = progress.value?.epochs ?? 0;
  const { epochs } = plan.value;
  if (phase.value === "idle") {
    const trained = model.value?.plan;
    if (trained && JSON.stringify(trained) !== JSON.stringify(plan.value)) {
      return <Progress label="Ready. The results are your last run’s." share={0} />;
    }
    const finished = done > 0 && done === trained?.epochs;
    const label = finished ? `Finished after ${countOf(done, "epoch")}.` : "Ready to start.";
    return <Progress label={label} share={finished ? 1 : 0} />;
  }
  if (phase.value === "paused") return <Progress label="Paused." share={done / epochs} />;
  if (arrived < total) {
    const label = `Downloading: ${megabytes(arrived)} of ${megabytes(total)}`;
    return <Progress label={label} share={arrived / total} />;
  }
  const epoch = Math.min(Math.floor(done) + 1, epochs);
  return <Progress label={`Learning: pass ${epoch} of ${epochs}`} share={done / epochs} />;
}

export function TroubleNotice() {
  if (!trouble.value) return null;
  const { title, advice, retry } = trouble.value;
  return (
    <Notice
      kind="warning"
      title={title}
      action={retry && <Button onClick={train}>Try again</Button>}
    >
      {advice}
    </Notice>
  );
}
