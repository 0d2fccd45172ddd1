// Long work on #/data: one job at a time, with its progress and its failure.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { connect, failureMessage } from "../worker/client";
import type { DataService } from "./service";

export type JobKind = "read" | "fit" | "predict";

export const service = connect<DataService>("data");

export const job = signal<{ kind: JobKind; share?: number } | undefined>(undefined);

interface Failure {
  kind: JobKind;
  title: string;
  message: string;
  /** Set where another encoding might help. */
  retry?(encoding: string): void;
}

export const failure = signal<Failure | undefined>(undefined);

let latest = 0;

/** Resolves to nothing if the job fails, is cancelled, or gives way to a newer one. */
export async function runJob<Result>(
  { kind, title, retry }: Omit<Failure, "message">,
  work: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result | undefined> {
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
      const canRetry = name === "TableEncodingError";
      failure.value = { kind, title, message, retry: canRetry ? retry : undefined };
    }
    return undefined;
  } finally {
    if (ticket === latest) job.value = undefined;
  }
}

export function cancelJob(): void {
  service.cancel().catch(() => undefined); // A worker that has stopped has no job left.
}
