// Long work on #/data: one job at a time, with its progress and its failure.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { connect, failureMessage } from "../worker/client";
import type { DataService, ReadSettings } from "./service";

export type JobKind = "read" | "fit" | "predict";

export const service = connect<DataService>("data");

export const job = signal<{ kind: JobKind; share?: number } | undefined>(undefined);

/** How a file was read, and a way to read it otherwise. */
export interface Rereadable {
  settings: ReadSettings;
  readAgain(settings: ReadSettings): void;
}

interface JobOptions {
  kind: JobKind;
  /** What to say if it fails. */
  title: string;
  file?: Rereadable;
}

type Failure = JobOptions & { message: string; wrongEncoding: boolean };

export const failure = signal<Failure | undefined>(undefined);

let latest = 0;

/** Resolves to nothing if the job fails, is cancelled, or gives way to a newer one. */
export async function runJob<Result>(
  options: JobOptions,
  work: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result | undefined> {
  const { kind } = options;
  const ticket = ++latest;
  failure.value = undefined;
  job.value = { kind };
  try {
    const result = await work(
      proxy((share: number) => {
        if (ticket === latest && job.value) job.value = { kind, share };
      }),
    );
    return ticket === latest ? result : undefined;
  } catch (error) {
    const message = failureMessage(error);
    const { name } = error as Error;
    if (ticket === latest && message && name !== "AbortError") {
      failure.value = { ...options, message, wrongEncoding: name === "TableEncodingError" };
    }
    return undefined;
  } finally {
    if (ticket === latest) job.value = undefined;
  }
}

export function cancelJob(): void {
  service.cancel().catch(() => undefined); // A worker that has stopped has no job left.
}
