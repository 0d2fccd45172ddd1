import type { Evaluation } from "inkling-nn";
import { problems } from "../problems";
import { articleOf, defaultSettings, type Settings } from "../settings";

/** "overshot" is a stall that the learning rate explains; "finished" ends an article's epochs. */
export type Outcome = "solved" | "stalled" | "overshot" | "diverged" | "finished";

export const isWrecked = (outcome?: Outcome): boolean =>
  outcome === "overshot" || outcome === "diverged";

/** A loss must fall to this share of its best to count as improving. */
const improvement = 0.99;

/** How long to wait for that, in seconds' worth of the problem's pace. */
const patience = 40;

/** Decides when a run is over, from the training rows alone, so that the test rows stay a test. */
export class StoppingRule {
  private readonly settings: Settings;
  private readonly firstEpoch: number;
  private readonly wasSolved: boolean;
  private best: { loss: number; epoch: number };

  /** A run that starts out solved goes on until it no longer improves. */
  constructor(settings: Settings, epoch: number, start: Evaluation) {
    this.settings = settings;
    this.firstEpoch = epoch;
    this.wasSolved = epoch > 0 && this.solves(start);
    this.best = { loss: start.loss, epoch };
  }

  afterEpoch(epoch: number, training: Evaluation): Outcome | undefined {
    const { loss } = training;
    const fixedEpochs = articleOf(this.settings)?.epochs ?? 0;
    if (this.firstEpoch < fixedEpochs) {
      if (epoch < fixedEpochs) return undefined;
      return this.rateIsToBlame(training) ? "overshot" : "finished";
    }
    if (!this.wasSolved && this.solves(training)) return "solved";

    if (loss < this.best.loss * improvement) this.best = { loss, epoch };
    if (epoch - this.best.epoch < patience * problems[this.settings.problem].pace) return undefined;
    return this.rateIsToBlame(training) ? "overshot" : "stalled";
  }

  private solves({ accuracy, r2 }: Evaluation): boolean {
    const { goal } = problems[this.settings.problem];
    return accuracy >= goal.accuracy && r2 >= goal.r2;
  }

  /** A network that is merely too small still does as well as guessing the mean: an R² of 0. */
  private rateIsToBlame({ r2 }: Evaluation): boolean {
    const { rate } = this.settings;
    const usual = usualRate(this.settings);
    return (rate >= 10 * usual && r2 < 0.1) || (rate >= 100 * usual && r2 < 0.9);
  }
}

/** A rate that suits the problem with the chosen optimiser. */
export function usualRate({ problem, article, optimizer }: Settings): number {
  const defaults = defaultSettings(problem, article);
  return optimizer === defaults.optimizer
    ? defaults.rate
    : { sgd: 0.1, momentum: 0.03, adam: 0.02 }[optimizer];
}
