// One training run, as a series of short pieces of work that can stop between any two.
import type { MnistPart } from "virtual:mnist-parts";
import type { Inkling, Model, Trainer } from "inkling-nn";
import { Exam, type ExamResult } from "./exam";
import type { Mnist, Parts } from "./mnist";
import { type Plan, recipes, roundsOf, rowsOf, trainingOptions } from "./recipes";

type Work<Result> = Generator<"more" | "idle", Result>;
type LossPoint = [epoch: number, loss: number];

/** The model as it was at its latest test, so that what is shown and what is saved agree. */
export interface Checkpoint {
  file: Uint8Array;
  exam: ExamResult;
  plan: Plan;
  progress: RunProgress;
}

export interface RunProgress {
  epochs: number;
  /** Since the run began, leaving out pauses and waits for the download. */
  seconds: number;
  /** While it learns, which leaves out the tests. */
  rowsPerSecond: number;
  trainingLoss: LossPoint[];
  testLoss: LossPoint[];
}

const pieceMs = 16;

export class Run {
  readonly parts: Parts;
  private readonly nn: Inkling;
  private readonly mnist: Mnist;
  private readonly plan: Plan;
  private readonly model: Model;
  private readonly work: Work<void>;
  private readonly trainingLoss: LossPoint[] = [];
  private readonly testLoss: LossPoint[] = [];
  private trainer?: Trainer;
  private checkpoint?: Checkpoint;
  private rows = 0;
  private learningMs = 0;
  private workingMs = 0;

  constructor(nn: Inkling, mnist: Mnist, parts: Parts, plan: Plan) {
    this.nn = nn;
    this.mnist = mnist;
    this.parts = parts;
    this.plan = plan;
    this.model = nn.createModel({ ...recipes[plan.recipe].model, seed: plan.seed });
    this.work = this.everything();
  }

  /** "idle" means that it waits for a part to arrive. */
  advance(): "more" | "idle" | "done" {
    const start = performance.now();
    const { value, done } = this.work.next();
    this.workingMs += performance.now() - start;
    return done ? "done" : value;
  }

  get progress(): RunProgress {
    return {
      epochs: this.epochs,
      seconds: this.workingMs / 1000,
      rowsPerSecond: this.rows === 0 ? 0 : (1000 * this.rows) / this.learningMs,
      trainingLoss: [...this.trainingLoss],
      testLoss: [...this.testLoss],
    };
  }

  /** Each checkpoint is handed out once. */
  takeCheckpoint(): Checkpoint | undefined {
    const { checkpoint } = this;
    this.checkpoint = undefined;
    return checkpoint;
  }

  dispose(): void {
    this.trainer?.dispose();
    this.model.dispose();
  }

  private get epochs(): number {
    return this.rows / rowsOf(this.parts.train);
  }

  /** The parts come in a fixed order, so the result does not depend on when they arrive. */
  private *everything(): Work<void> {
    for (const [index, round] of roundsOf(this.parts.train, this.plan.epochs).entries()) {
      yield* this.learn(round, index);
      yield* this.test();
    }
  }

  private *learn(round: readonly MnistPart[], index: number): Work<void> {
    const options = trainingOptions(this.plan, index, rowsOf(round));
    this.trainer?.dispose();
    this.trainer = undefined;
    for (const part of round) {
      const data = yield* arrivalOf(this.mnist.trainData, part.url);
      this.trainer ??= this.nn.createTrainer(this.model, data, options);
      this.trainer.setData(data);
      let totalLoss = 0;
      for (let ended = false; !ended; yield "more") {
        const start = performance.now();
        const { loss, rows, epochEnded } = this.trainer.run(pieceMs);
        this.learningMs += performance.now() - start;
        this.rows += rows;
        totalLoss += loss * rows;
        ended = epochEnded;
      }
      this.trainingLoss.push([this.epochs, totalLoss / part.rows]);
    }
  }

  private *test(): Work<void> {
    const exam = new Exam();
    for (const part of this.parts.test) {
      for (const block of yield* arrivalOf(this.mnist.testBlocks, part.url)) {
        exam.add(this.model, block);
        yield "more";
      }
    }
    const result = exam.result();
    this.testLoss.push([this.epochs, result.loss]);
    const { plan, progress } = this;
    this.checkpoint = { file: this.model.save(), exam: result, plan, progress };
  }
}

function* arrivalOf<Value>(arrived: ReadonlyMap<string, Value>, url: string): Work<Value> {
  for (;;) {
    const value = arrived.get(url);
    if (value) return value;
    yield "idle";
  }
}
