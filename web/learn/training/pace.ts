import { problems } from "../problems";
import { articleOf, speeds } from "../settings";
import type { Session } from "./session";

const singleStepsASecond = 2;

/** Learning changes most at first, so the pace grows with the epochs: e-fold in this many seconds. */
const secondsToQuicken = 2.2;

/** An article's fixed number of epochs then takes about seven seconds. */
const articleSecondsOfPace = 50;

export function stepsASecond({ settings, epoch, stepsPerEpoch }: Session): number {
  const factor = speeds[settings.speed]?.factor ?? 1;
  if (factor === 0) return singleStepsASecond;
  const fixedEpochs = articleOf(settings)?.epochs;
  const pace = fixedEpochs ? fixedEpochs / articleSecondsOfPace : problems[settings.problem].pace;
  return Math.max(singleStepsASecond, factor * (pace + epoch / secondsToQuicken) * stepsPerEpoch);
}

/** Holds a run to the chosen speed. It changes when steps are taken, never what they do. */
export class Pace {
  private owed = 1;
  private lastAsked = performance.now();

  /** How many steps are due now, up to `most`. */
  take(session: Session, most: number): number {
    const now = performance.now();
    const rate = stepsASecond(session);
    if (!Number.isFinite(rate)) return most;
    // At most a second is caught up on, after a sleep or a change of speed.
    this.owed = Math.min(this.owed + (rate * (now - this.lastAsked)) / 1000, rate);
    this.lastAsked = now;
    const due = Math.min(Math.floor(this.owed), most);
    this.owed -= due;
    return due;
  }
}
