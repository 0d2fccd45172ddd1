import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Reading } from "inkling-nn";
import { failureMessage } from "../worker/client";
import type { Line, Sketch } from "./sketch";

export interface Follower<Question, Answer> {
  /** The newest answer, with the question that it belongs to. */
  readonly latest: ReadonlySignal<{ question: Question; answer: Answer } | undefined>;
  readonly failure: ReadonlySignal<string | undefined>;
  /** Asks again, as when the model has changed. */
  refresh(): void;
}

/**
 * Keeps an answer up to date with a question that is made of signals. One request is under way at
 * a time, and questions that come and go meanwhile are never asked. No question has no answer.
 */
export function follow<Question, Answer>(
  currentQuestion: () => Question | undefined,
  ask: (question: Question) => Promise<Answer>,
): Follower<Question, Answer> {
  const latest = signal<{ question: Question; answer: Answer } | undefined>(undefined);
  const failure = signal<string | undefined>(undefined);
  let wanted: Question | undefined;
  let waiting = false;
  let busy = false;

  async function refresh(): Promise<void> {
    waiting = true;
    if (busy) return;
    busy = true;
    while (waiting && wanted !== undefined) {
      waiting = false;
      const question = wanted;
      try {
        const answer = await ask(question);
        if (wanted !== undefined) latest.value = { question, answer };
        failure.value = undefined;
      } catch (error) {
        latest.value = undefined;
        failure.value = failureMessage(error);
      }
    }
    busy = false;
  }

  effect(() => {
    wanted = currentQuestion();
    if (wanted === undefined) {
      latest.value = undefined;
      failure.value = undefined;
    }
    queueMicrotask(refresh); // outside the effect, which would follow the signals that `ask` reads
  });
  return { latest, failure, refresh };
}

export interface LiveReading extends Follower<readonly Line[], Reading> {
  /** While the pen is down, the reading is of half a digit. */
  readonly isProvisional: ReadonlySignal<boolean>;
}

/** A reading that keeps up with the pen. An empty pad has none. */
export function followSketch(
  sketch: Sketch,
  read: (strokes: readonly Line[]) => Promise<Reading>,
): LiveReading {
  const ink = () => (sketch.strokes.value.length > 0 ? sketch.strokes.value : undefined);
  return { ...follow(ink, read), isProvisional: sketch.penIsDown };
}
