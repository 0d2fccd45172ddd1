// The worker's side of #/train: MNIST, the run under way, and the model that the page shows.
import type { DigitReader, Inkling, Stroke } from "inkling-nn";
import { openReader } from "../draw/open-reader";
import { messageOf } from "../shared/format";
import { Runner } from "../worker/slices";
import { Mnist, type Parts } from "./mnist";
import { type WeightPictures, weightPictures } from "./pictures";
import type { Plan } from "./recipes";
import { type Checkpoint, Run, type RunProgress } from "./run";

export interface Update {
  progress: RunProgress;
  downloadedBytes: number;
  /** Only when there is a new one. */
  checkpoint?: Checkpoint & { weights?: WeightPictures };
}

export type TrainService = ReturnType<typeof createService>;

/** Drawing the page takes a core from training, so it is done no more often than the eye needs. */
const updateEveryMs = 150;

export function createService(nn: Inkling) {
  const mnist = new Mnist(nn);
  const runner = new Runner();
  let downloading = new AbortController();
  let run: Run | undefined;
  let own: DigitReader | undefined;
  let bundled: Promise<DigitReader> | undefined;

  function pause(): void {
    runner.stop();
    downloading.abort();
  }

  function reset(): void {
    pause();
    run?.dispose();
    run = undefined;
  }

  /** Puts a model behind the pad. One that cannot read digits is refused, and nothing changes. */
  function open(file: Uint8Array): WeightPictures | undefined {
    const reader = openReader(nn, file);
    own?.dispose();
    own = reader;
    return weightPictures(reader.model);
  }

  /** Trains, and downloads what is missing meanwhile, until the run is done or paused. */
  async function resume(onUpdate: (update: Update) => void) {
    const current = run;
    if (!current) throw new Error("There is no run to resume.");
    pause();
    downloading = new AbortController();
    const { signal } = downloading;
    let downloadedBytes = 0;
    let downloadFailure: string | undefined;
    let lastUpdate = 0;

    function update(force: boolean): Update | undefined {
      if (!current || current !== run) return undefined;
      if (!force && performance.now() - lastUpdate < updateEveryMs) return undefined;
      lastUpdate = performance.now();
      const tested = current.takeCheckpoint();
      const checkpoint = tested && { ...tested, weights: open(tested.file) };
      return { progress: current.progress, downloadedBytes, checkpoint };
    }

    mnist
      .download(current.parts, signal, (bytes) => {
        downloadedBytes = bytes;
      })
      .catch((error) => {
        if (signal.aborted) return;
        downloadFailure = messageOf(error);
        runner.stop();
      });
    const end = await runner.run(
      () => current.advance(),
      () => {
        const due = update(false);
        if (due) onUpdate(due);
      },
    );
    return { done: end === "done", downloadFailure, last: update(true) };
  }

  function ownReader(): DigitReader {
    if (!own) throw new Error("There is no model yet.");
    return own;
  }

  return {
    begin(plan: Plan, parts: Parts): void {
      reset();
      run = new Run(nn, mnist, parts, plan);
    },
    resume,
    pause,
    reset,
    open,
    toOnnx: () => ownReader().model.toOnnx(),

    readWithOwn: (strokes: readonly Stroke[]) => ownReader().read(strokes),

    async readWithBundled(strokes: readonly Stroke[]) {
      bundled ??= nn.loadDigitReader().catch((error) => {
        bundled = undefined; // so that the next stroke tries the download again
        throw error;
      });
      return (await bundled).read(strokes);
    },
  };
}
