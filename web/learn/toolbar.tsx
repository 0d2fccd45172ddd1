import { scaleLinear, scaleLog } from "d3-scale";
import { Button } from "../shared/controls";
import { formatCount, formatFixed, formatNumber, formatPercent } from "../shared/format";
import { Stat } from "../shared/layout";
import { type CurvePoint, drawable } from "../shared/loss-chart";
import { matchesMedia } from "../shared/media";
import { isRegression, problems } from "./problems";
import {
  pause,
  reset,
  running,
  settings,
  settingsOpen,
  snapshot,
  step,
  toggleSlowStep,
  train,
} from "./state";

/** From this width on, the toolbar has room for everything and the settings stand at the side. */
export const isWide = matchesMedia("(min-width: 68rem)");

/** The two ways to go further than Train. */
export function Modes() {
  const kind = isWide.value ? "quiet" : "plain";
  const toggleSettings = () => {
    settingsOpen.value = !settingsOpen.value;
  };
  return (
    <div class="row modes">
      <Button kind={kind} icon="pen" aria-pressed={settings.value.row > 0} onClick={toggleSlowStep}>
        One step, slowly
      </Button>
      <Button
        kind={kind}
        icon="sliders"
        aria-expanded={settingsOpen.value}
        onClick={toggleSettings}
      >
        Settings
      </Button>
    </div>
  );
}

/** The loss curve in small, since the chart itself is below the picture. */
function LossTrace({ curve }: { curve: readonly CurvePoint[] }) {
  const points = drawable(curve);
  const losses = points.map(([, loss]) => loss);
  const high = Math.max(...losses);
  const x = scaleLinear([0, points.at(-1)?.[0] || 1], [2, 70]);
  const y = scaleLog([Math.min(...losses, high / 4), high], [26, 2]);
  return (
    <div class={points.length > 1 ? "stat" : "stat unseen"} aria-hidden="true">
      <span class="label">Loss</span>
      <svg class="curve curve-0" width={72} height={28} aria-hidden="true">
        <polyline points={points.map(([epoch, loss]) => [x(epoch), y(loss)]).join(" ")} />
      </svg>
    </div>
  );
}

function Figures() {
  const problem = problems[settings.value.problem];
  const shown =
    snapshot.value?.settings.problem === settings.value.problem ? snapshot.value : undefined;
  const score = shown?.outcome === "diverged" ? undefined : (shown?.test ?? shown?.training);
  const epoch = shown?.epoch ?? 0;
  const value =
    score && (isRegression(problem) ? formatFixed(score.r2) : formatPercent(score.accuracy));
  return (
    <div class="stats">
      {isWide.value && shown && <LossTrace curve={shown.losses.training} />}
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
        {isWide.value && <Modes />}
      </div>
      <Figures />
    </div>
  );
}
