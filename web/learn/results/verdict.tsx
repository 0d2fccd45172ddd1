// Why a run ended, in words, and the article's result beside ours.
import { Button } from "../../shared/controls";
import { countOf, formatFixed, formatNumber, formatPercent } from "../../shared/format";
import { Stat } from "../../shared/layout";
import { Notice } from "../../shared/notice";
import { isRegression, problems } from "../problems";
import {
  articleOf,
  changedSettings,
  defaultSettings,
  type Settings,
  settingTable,
} from "../settings";
import { change, reset, running, train } from "../state";
import type { Snapshot } from "../training/snapshot";
import { isWrecked, usualRate } from "../training/stopping";

/** Behind a weight this large, a neuron has almost no slope left to learn by. */
const hugeWeight = 100;

function tryAgainWith(patch: Partial<Settings>): void {
  change(patch);
  reset();
  train();
}

function progressOf({ atStart }: Snapshot): string {
  if (running.value) return "Learning: each step nudges the weights.";
  return atStart ? "Untrained, it can only guess." : "Paused. Train carries on from here.";
}

function resultOf({ settings, training, test }: Snapshot): string {
  const problem = problems[settings.problem];
  const { accuracy, r2 } = test ?? training;
  const rows = `${problem.noun}s`;
  const opening = test ? `On ${rows} that it never saw, it` : "It";
  if (isRegression(problem)) {
    return `${opening} explains ${formatPercent(Math.max(r2, 0))} of the variation.`;
  }
  const share = accuracy === 1 ? "every one" : formatPercent(accuracy);
  return test ? `${opening} gets ${share} right.` : `It gets ${share} of the ${rows} right.`;
}

function adviceFor({ settings, training, layers }: Snapshot): string {
  const { problem, hidden, activation, bias, rate, noise, penalty } = settings;
  const defaults = defaultSettings(problem);
  if (training.r2 >= problems[problem].goal.r2) return "";
  if (defaults.hidden.length > 0 && (hidden.length === 0 || activation === "linear")) {
    return "Without a hidden layer that bends, a network can only draw a straight line through its inputs.";
  }
  if (defaults.bias && !bias)
    return "Without biases, every neuron’s line must pass through the origin.";
  if (layers.some(({ weights }) => weights.some((weight) => Math.abs(weight) > hugeWeight))) {
    return "Some weights are huge, as after steps that were too large. Reset to start again.";
  }
  if (rate <= usualRate(settings) / 10) return "The learning rate is very low: try a higher one.";
  if (rate >= usualRate(settings) * 10) return "The learning rate is very high: try a lower one.";
  if (penalty !== "none") return "The weight penalty may be holding it back.";
  if (noise >= 15) return "With this much noise, no network can get every new point right.";
  return "Try more neurons, another seed or another learning rate.";
}

function RateTooHigh({ settings, outcome }: Snapshot) {
  const usual = usualRate(settings);
  const rate = Math.min(usual, settings.rate / 10);
  return (
    <Notice
      kind="warning"
      title="Stopped: the learning rate is too high."
      action={
        <Button onClick={() => tryAgainWith({ rate })}>Start again at {formatNumber(rate)}</Button>
      }
    >
      At {formatNumber(settings.rate)}, each step jumps past the better weights and lands somewhere
      worse
      {outcome === "diverged" ? ", until the numbers grow too large to hold." : "."}
    </Notice>
  );
}

export function Verdict({ snapshot }: { snapshot: Snapshot }) {
  const { settings, outcome, training } = snapshot;
  const epochs = countOf(snapshot.epoch, "epoch");
  if (!outcome) return <Notice>{progressOf(snapshot)}</Notice>;
  if (isWrecked(outcome)) return <RateTooHigh {...snapshot} />;

  const whyStuck = articleOf(settings)?.whyStuck;
  if (whyStuck && !settings.bias && training.r2 < 0.9) {
    return (
      <Notice
        kind="warning"
        title={`Stuck after ${epochs}.`}
        action={<Button onClick={() => tryAgainWith({ bias: true })}>Try it with biases</Button>}
      >
        {whyStuck}
      </Notice>
    );
  }
  if (outcome === "stalled") {
    return (
      <Notice title={`Stopped after ${epochs}: it no longer improves.`}>
        {resultOf(snapshot)} {adviceFor(snapshot)}
      </Notice>
    );
  }
  return (
    <Notice
      kind="success"
      title={outcome === "solved" ? `Solved in ${epochs}.` : `Finished the article’s ${epochs}.`}
    >
      {resultOf(snapshot)}
    </Notice>
  );
}

export function ArticleFigure({ snapshot }: { snapshot: Snapshot }) {
  const { settings, articleAnswer, training, test } = snapshot;
  const article = articleOf(settings);
  if (!article) return null;
  const changed = changedSettings(defaultSettings(settings.problem, true), settings);
  const ours =
    articleAnswer === undefined
      ? formatPercent((test ?? training).accuracy)
      : formatFixed(articleAnswer, 6);
  return (
    <div class="article-figure stats">
      <p class="hint">
        {article.summary}
        {changed.some((name) => name !== "seed" && !settingTable[name].cosmetic) && (
          <b> You have changed it since.</b>
        )}
      </p>
      <Stat label="The article" value={article.figure.value} hint={article.figure.label} />
      <Stat label="This network" value={ours} hint={article.figure.label} />
    </div>
  );
}
