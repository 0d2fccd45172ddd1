import { Button } from "../shared/controls";
import { formatCount, formatFixed, formatNumber, formatPercent } from "../shared/format";
import { Stat } from "../shared/layout";
import { isRegression, problems } from "./problems";
import { pause, reset, running, settings, snapshot, step, train } from "./state";

function Figures() {
  const problem = problems[settings.value.problem];
  const shown =
    snapshot.value?.settings.problem === settings.value.problem ? snapshot.value : undefined;
  const score = shown?.test ?? shown?.training;
  const epoch = shown?.epoch ?? 0;
  const value =
    score && (isRegression(problem) ? formatFixed(score.r2) : formatPercent(score.accuracy));
  return (
    <div class="stats">
      <Stat label="Epoch" value={epoch < 10 ? formatNumber(epoch, 2) : formatCount(epoch)} />
      <Stat label={isRegression(problem) ? "R²" : "Accuracy"} value={value ?? "–"} large />
    </div>
  );
}

export function Toolbar() {
  return (
    <div class="toolbar">
      <div class="row">
        <Button
          kind="primary"
          icon={running.value ? "pause" : "play"}
          onClick={running.value ? pause : train}
        >
          {running.value ? "Pause" : "Train"}
        </Button>
        <Button kind="quiet" icon="step" onClick={step}>
          <span class="roomy">Step</span>
        </Button>
        <Button kind="quiet" icon="reset" onClick={reset}>
          <span class="roomy">Reset</span>
        </Button>
      </div>
      <Figures />
    </div>
  );
}
