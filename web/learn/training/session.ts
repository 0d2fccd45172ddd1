import {
  type Dataset,
  DivergedError,
  type Evaluation,
  type Examples,
  type Exercise,
  type ExplainedStep,
  type Inkling,
  type Model,
  type Trainer,
} from "inkling-nn";
import { changedSettings, type Settings, settingTable, type WeightEdit } from "../settings";
import { History, type Losses } from "./history";
import {
  editWeight,
  type LayerWeights,
  makeExercise,
  makeModel,
  setWeights,
  trainerOptions,
  weightsOf,
} from "./recipe";
import { type Outcome, StoppingRule } from "./stopping";

/** What a network has learned: enough to carry on in a new worker, or after a reload. */
export interface Learned {
  layers: LayerWeights[];
  epoch: number;
  losses?: Losses;
}

export interface SlowStep extends ExplainedStep {
  /** Counted from 0. */
  row: number;
  targets: Float32Array;
  after: LayerWeights[];
}

interface Rows {
  exercise: Exercise;
  training: Dataset;
  test?: Dataset;
}

/** Rows `from` up to `to` of an exercise, as the network takes them. */
function rowsOf(exercise: Exercise, from: number, to: number) {
  const { examples, targets, outputSize } = exercise;
  return {
    inputs: exercise.prepare(
      examples.inputs.subarray(from * examples.columns, to * examples.columns),
    ),
    targets: targets.slice(from * outputSize, to * outputSize),
    rows: to - from,
  };
}

function disposeOf({ exercise, training, test }: Rows): void {
  exercise.dispose();
  training.dispose();
  test?.dispose();
}

/** One network on one problem, from its starting weights on. It keeps no clock. */
export class Session {
  settings: Settings;
  readonly model: Model;
  /** Why the last run ended by itself, until anything changes. */
  outcome: Outcome | undefined;

  private readonly nn: Inkling;
  private readonly examples: Examples;
  private readonly trainer: Trainer;
  private readonly history: History;
  private rows: Rows;
  private stopping: StoppingRule | undefined;
  private wholeEpochs: number;
  private rowsIntoEpoch = 0;
  private touched: boolean;

  constructor(nn: Inkling, examples: Examples, settings: Settings, learned?: Learned) {
    this.nn = nn;
    this.examples = examples;
    this.settings = settings;
    this.model = makeModel(nn, settings);
    if (learned) setWeights(this.model, learned.layers);
    this.rows = this.makeRows();
    this.trainer = nn.createTrainer(this.model, this.rows.training, trainerOptions(settings));
    this.history = new History(learned?.losses);
    this.wholeEpochs = Math.ceil(learned?.epoch ?? 0);
    this.touched = learned !== undefined;
    this.record();
  }

  get exercise(): Exercise {
    return this.rows.exercise;
  }

  get epoch(): number {
    return this.wholeEpochs + this.rowsIntoEpoch / this.exercise.trainingRows;
  }

  get stepsPerEpoch(): number {
    return Math.ceil(this.exercise.trainingRows / this.settings.batch);
  }

  get stepsLeftInEpoch(): number {
    return Math.ceil((this.exercise.trainingRows - this.rowsIntoEpoch) / this.settings.batch);
  }

  /** Whether the network is still as its link describes it. */
  get atStart(): boolean {
    return !this.touched;
  }

  /** Takes new settings, of those that need no restart. */
  tune(settings: Settings): void {
    const changed = changedSettings(this.settings, settings);
    this.settings = settings;
    if (changed.every((name) => settingTable[name].cosmetic)) return;
    this.trainer.configure(trainerOptions(settings));
    if (changed.includes("points")) {
      const old = this.rows;
      this.rows = this.makeRows();
      this.trainer.setData(this.rows.training);
      disposeOf(old);
      this.wholeEpochs += Math.sign(this.rowsIntoEpoch);
      this.rowsIntoEpoch = 0;
    }
    this.judgeAfresh();
  }

  /** Takes up to `steps` steps, within this epoch, and says if that ends the run. */
  advance(steps: number): Outcome | undefined {
    if (this.outcome) this.judgeAfresh();
    this.stopping ??= new StoppingRule(this.settings, this.epoch, this.scores().training);
    this.touched = true;
    try {
      const progress = this.trainer.steps(Math.min(steps, this.stepsLeftInEpoch));
      this.rowsIntoEpoch = progress.epochEnded ? 0 : this.rowsIntoEpoch + progress.rows;
      if (progress.epochEnded) this.wholeEpochs++;
    } catch (error) {
      if (!(error instanceof DivergedError)) throw error;
      this.outcome = "diverged";
      return this.outcome;
    }

    const training = this.record();
    if (!Number.isFinite(training.loss)) this.outcome = "diverged";
    else if (this.rowsIntoEpoch === 0)
      this.outcome = this.stopping.afterEpoch(this.epoch, training);
    return this.outcome;
  }

  edit(edit: WeightEdit): void {
    editWeight(this.model, edit);
    this.touched = true;
    this.judgeAfresh();
  }

  /** One step on the chosen row, worked out on a copy. Nothing, if the numbers overflow. */
  slowStep(): SlowStep | undefined {
    const { rate, rule } = this.settings;
    const row = Math.min(Math.max(this.settings.row, 1), this.exercise.trainingRows) - 1;
    const { inputs, targets } = rowsOf(this.exercise, row, row + 1);
    const copy = makeModel(this.nn, this.settings);
    try {
      setWeights(copy, weightsOf(this.model));
      const step = copy.explainStep(inputs, targets, { learningRate: rate, rule });
      if (!Number.isFinite(step.lossAfter)) return undefined;
      return { ...step, row, targets, after: weightsOf(copy) };
    } catch (error) {
      if (error instanceof DivergedError) return undefined;
      throw error;
    } finally {
      copy.dispose();
    }
  }

  keepSlowStep(): void {
    setWeights(this.model, this.slowStep()?.after ?? []);
    this.touched = true;
    this.judgeAfresh();
  }

  scores(): { training: Evaluation; test?: Evaluation; losses: Losses } {
    const training = this.model.evaluate(this.rows.training);
    const test = this.rows.test && this.model.evaluate(this.rows.test);
    return { training, test, losses: this.history.upTo(this.epoch, training.loss, test?.loss) };
  }

  dispose(): void {
    this.trainer.dispose();
    this.model.dispose();
    disposeOf(this.rows);
  }

  private judgeAfresh(): void {
    this.stopping = undefined;
    this.outcome = undefined;
  }

  /** Scores the training rows, and adds to the loss curves if they have room. */
  private record(): Evaluation {
    const { training, test } = this.rows;
    const score = this.model.evaluate(training);
    if (this.history.wants(this.epoch)) {
      this.history.add(this.epoch, score.loss, test && this.model.evaluate(test).loss);
    }
    return score;
  }

  private makeRows(): Rows {
    const exercise = makeExercise(this.nn, this.examples, this.settings);
    const [split, all] = [exercise.trainingRows, exercise.examples.answers.length];
    return {
      exercise,
      training: this.nn.dataset(rowsOf(exercise, 0, split)),
      test: split < all ? this.nn.dataset(rowsOf(exercise, split, all)) : undefined,
    };
  }
}
