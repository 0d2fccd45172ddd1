// The page's side of the worker: typed calls to a view's service, and recovery when it dies.
import { signal } from "@preact/signals";
import { messageOf } from "../shared/format";
import type { ViewName } from "../shell/router";
import { type Breakdown, Connection, EngineStopped } from "./connection";

export { EngineStopped };

interface Trouble {
  title: string;
  advice: string;
  recovered: boolean;
}

/** What the shell tells the visitor about the engine, if anything. */
export const engineTrouble = signal<Trouble | undefined>(undefined);

/** A worker that dies this soon after a restart would go on dying, so the visitor decides. */
const shortestLifeMs = 3000;

const restartListeners = new Set<() => void>();
let connection: Connection | undefined;
let lastRestart = Number.NEGATIVE_INFINITY;

/** A new worker's services are empty: `listener` should hand back what its view still needs. */
export function onEngineRestart(listener: () => void): () => void {
  restartListeners.add(listener);
  return () => restartListeners.delete(listener);
}

function cannotStart(cause: unknown): void {
  const advice =
    typeof WebAssembly === "undefined"
      ? "WebAssembly is missing or switched off, as in some lockdown modes. Allow it for this site, or use another browser."
      : "Check your connection and try again. Inkling needs workers and WebAssembly with SIMD: " +
        `Chrome 97, Firefox 114, Safari 16.4 or later. The browser said: ${messageOf(cause)}`;
  engineTrouble.value = { title: "The engine could not start.", advice, recovered: false };
}

function handleBreakdown({ wasRunning, cause }: Breakdown): void {
  if (!wasRunning) {
    cannotStart(cause);
    return;
  }
  const recovered = performance.now() - lastRestart > shortestLifeMs;
  const what = /memory|allocation|OOM/i.test(messageOf(cause)) ? "ran out of memory" : "stopped";
  engineTrouble.value = {
    title: `The engine ${what}${recovered ? " and has been restarted" : " again"}.`,
    advice:
      "Your drawing and saved models are safe, but training that was under way has ended. " +
      "If this goes on, close other tabs or try something smaller.",
    recovered,
  };
  if (recovered) restart();
}

export function startEngine(): void {
  try {
    connection = new Connection(handleBreakdown);
  } catch (error) {
    cannotStart(error);
  }
}

function restart(): void {
  lastRestart = performance.now();
  startEngine();
  // After the calls that were cut off have been rejected and their callers have tidied up.
  setTimeout(() => {
    for (const listener of restartListeners) listener();
  });
}

export function retryEngine(): void {
  engineTrouble.value = undefined;
  restart();
}

/** Fetches a view's service, and whatever that needs, ahead of the first call. */
export async function openService(view: ViewName): Promise<void> {
  await connection?.open(view);
}

/** A service as the page sees it: the same methods, each returning a promise. */
export type Client<Service> = {
  [Method in keyof Service]: Service[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** The service in `web/<view>/service.ts`. The result stays valid when the worker is replaced. */
export function connect<Service>(view: ViewName): Client<Service> {
  return new Proxy({} as Client<Service>, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        connection?.call(view, method, args) ?? Promise.reject(new EngineStopped()),
  });
}

/** What a view should show for a failed call: nothing, if the shell is already explaining it. */
export function failureMessage(error: unknown): string | undefined {
  return error instanceof EngineStopped ? undefined : messageOf(error);
}
