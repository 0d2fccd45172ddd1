// The one worker. It owns the WebAssembly module and runs each view's service on it.
import { expose } from "comlink";
import { type Inkling, load } from "inkling-nn";

type Service = Record<string, (...args: unknown[]) => unknown>;
type ServiceModule = { createService(nn: Inkling): Service | Promise<Service> };

const modules = import.meta.glob<ServiceModule>("../*/service.ts");
const services = new Map<string, Promise<Service>>();
const engine = load();
engine.catch(() => undefined); // It can fail before `start` is there to report it.

async function openService(view: string): Promise<Service> {
  const download = modules[`../${view}/service.ts`];
  if (!download) throw new Error(`The view "${view}" has no service.`);
  const [nn, { createService }] = await Promise.all([engine, download()]);
  return createService(nn);
}

function serviceOf(view: string): Promise<Service> {
  const service = services.get(view) ?? openService(view);
  services.set(view, service);
  return service;
}

const api = {
  /** Resolves when the module is ready. The lock is held until this worker ends, however it ends. */
  async start(lifeLock: string): Promise<void> {
    await Promise.all([
      engine,
      navigator.locks &&
        new Promise<void>((held) => {
          navigator.locks.request(lifeLock, () => new Promise(() => held())).catch(() => held()); // A browser that refuses storage refuses locks too.
        }),
    ]);
  },

  async open(view: string): Promise<void> {
    await serviceOf(view);
  },

  async call(view: string, method: string, ...args: unknown[]): Promise<unknown> {
    const service = await serviceOf(view);
    if (!service[method]) throw new Error(`The "${view}" service has no method "${method}".`);
    return service[method](...args);
  },
};

export type WorkerApi = typeof api;

expose(api);
