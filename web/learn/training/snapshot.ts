// Everything that the page draws, taken from the engine at one moment.
import type { Evaluation, Examples } from "inkling-nn";
import { problems } from "../problems";
import { articleOf, type Settings } from "../settings";
import type { Losses } from "./history";
import { weightsOf } from "./recipe";
import type { Learned, Session, SlowStep } from "./session";
import type { Outcome } from "./stopping";

/** Values over a square of the plane, along a line or at one point: [cell][unit]. */
export interface Field {
  /** Along each side. */
  cells: number;
  units: number;
  values: Float32Array;
}

export interface Reply {
  outputs: Float32Array;
  /** For each row a class or a quantity. */
  answers: Float32Array;
}

export interface Snapshot extends Learned {
  settings: Settings;
  examples: Examples;
  trainingRows: number;
  atStart: boolean;
  outcome?: Outcome;
  training: Evaluation;
  test?: Evaluation;
  losses: Losses;
  /** The network's replies to all examples, to the visitor's question and to the article's. */
  said: Reply;
  asked: Reply;
  articleAnswer?: number;
  /** The outputs across the picture. */
  field?: Field;
  /** Each column of the diagram, inputs first: across the picture or else for the question. */
  maps: Field[];
  slowStep?: SlowStep;
}

const pictureCells = 64;
const mapCells = 16;

export function takeSnapshot(session: Session, question: readonly number[]): Snapshot {
  const { settings, exercise, model, epoch, atStart, outcome } = session;
  const { examples, trainingRows } = exercise;
  const { range } = problems[settings.problem];
  const articleQuestion = articleOf(settings)?.figure.question;

  function replyTo(rows: ArrayLike<number>): Reply {
    const outputs = model.predict(exercise.prepare(rows));
    return { outputs, answers: exercise.answersFrom(outputs) };
  }

  function fieldOver(low: number, high: number): Field {
    const values = model.predict(exercise.prepare(exercise.grid(low, high, pictureCells)));
    return { cells: pictureCells, units: model.outputSize, values };
  }

  function mapsOf(rows: ArrayLike<number>, cells: number): Field[] {
    const inputs = exercise.prepare(rows);
    const count = rows.length / examples.columns;
    const columns = [inputs, ...model.layerOutputs(inputs)];
    return columns.map((values) => ({ cells, units: values.length / count, values }));
  }

  return {
    settings,
    examples,
    trainingRows,
    epoch,
    atStart,
    outcome,
    ...session.scores(),
    layers: weightsOf(model),
    said: replyTo(examples.inputs),
    asked: replyTo(question),
    articleAnswer: articleQuestion && replyTo(articleQuestion).outputs[0],
    field: range && fieldOver(...range),
    maps: range ? mapsOf(exercise.grid(...range, mapCells), mapCells) : mapsOf(question, 1),
    slowStep: settings.row > 0 ? session.slowStep() : undefined,
  };
}
