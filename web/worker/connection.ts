import { type Remote, wrap } from "comlink";
import type { WorkerApi } from "./worker";

/** What a call rejects with when the worker is gone. The shell has already told the visitor. */
export class EngineStopped extends Error {
  override name = "EngineStopped";
  override message = "The engine stopped before it could finish.";
}

export interface Breakdown {
  /** False if the worker, the module or a service never got going. */
  wasRunning: boolean;
  cause: unknown;
}

/** After a trap or a failed allocation the module's memory cannot be trusted. */
function isFatal(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return error.name === "RuntimeError" || /allocation failed|^out of memory/i.test(error.message);
}

/** One worker, from its start to its end. No call on it is left waiting for ever. */
export class Connection {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly api: Remote<WorkerApi> = wrap(this.worker);
  private readonly opened = new Map<string, Promise<void>>();
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly onBreakdown: (breakdown: Breakdown) => void;
  private running = false;
  private ended = false;

  constructor(onBreakdown: (breakdown: Breakdown) => void) {
    this.onBreakdown = onBreakdown;
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.end(this.running, event.message ?? "The worker's script could not be loaded.");
    });
    void this.watch();
  }

  call(view: string, method: string, args: unknown[]): Promise<unknown> {
    if (this.ended) return Promise.reject(new EngineStopped());
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.open(view)
        .then(() => this.api.call(view, method, ...args))
        .then(resolve, (error) => (isFatal(error) ? this.end(true, error) : reject(error)))
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** A browser may remember a failed import, so only a new worker can try that download again. */
  open(view: string): Promise<void> {
    const opening =
      this.opened.get(view) ?? this.api.open(view).catch((error) => this.end(false, error));
    this.opened.set(view, opening);
    return opening;
  }

  /** No event tells of a worker that the browser ends, but the lock that it held comes free. */
  private async watch(): Promise<void> {
    const lifeLock = `inkling-worker-${Math.random()}`;
    try {
      await this.api.start(lifeLock);
    } catch (error) {
      return this.end(false, error);
    }
    this.running = true;
    await navigator.locks
      ?.request(lifeLock, () => this.end(true, "The browser ended the worker."))
      .catch(() => undefined);
  }

  private end(wasRunning: boolean, cause: unknown): void {
    if (this.ended) return;
    this.ended = true;
    this.worker.terminate();
    for (const reject of this.waiting) reject(new EngineStopped());
    this.onBreakdown({ wasRunning, cause });
  }
}
