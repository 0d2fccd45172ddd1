import type { Inkling } from "inkling-nn";
import { fetchSample } from "../shared/sample-files";
import { Runner } from "../worker/slices";
import type { Settings, WeightEdit } from "./settings";
import { examplesFor } from "./training/examples";
import { annotate, readModel } from "./training/model-file";
import { Pace } from "./training/pace";
import { type Learned, Session } from "./training/session";
import { takeSnapshot } from "./training/snapshot";

export function createService(nn: Inkling) {
  const runner = new Runner();
  let current: Session | undefined;

  function session(): Session {
    if (!current) throw new Error("No problem has been loaded yet.");
    return current;
  }

  function annotatedModel() {
    annotate(session());
    return session().model;
  }

  return {
    /** Begins afresh or, given `learned`, from there. */
    async start(settings: Settings, learned?: Learned): Promise<void> {
      runner.stop();
      const examples = await examplesFor(nn, settings, fetchSample);
      const next = new Session(nn, examples, settings, learned);
      current?.dispose();
      current = next;
    },

    /** Resolves when the run ends or is paused. */
    async train(): Promise<void> {
      const pace = new Pace();
      const training = session();
      await runner.run(() => {
        const steps = pace.take(training, training.stepsLeftInEpoch);
        if (steps === 0) return "idle";
        return training.advance(steps) ? "done" : "more";
      });
    },

    pause: () => runner.stop(),
    step: () => void session().advance(1),
    tune: (settings: Settings) => session().tune(settings),
    edit: (edit: WeightEdit) => session().edit(edit),
    keepSlowStep: () => session().keepSlowStep(),
    look: (question: readonly number[]) => takeSnapshot(session(), question),
    save: () => annotatedModel().save(),
    toOnnx: () => annotatedModel().toOnnx(),
    read: (file: Uint8Array) => readModel(nn, file),
  };
}

export type LearnService = ReturnType<typeof createService>;
