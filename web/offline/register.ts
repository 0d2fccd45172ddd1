/** Leaves the connection to the visitor's first action. */
const delayMs = 2000;

/** Call once the view is usable. Without a service worker the site only needs to stay online. */
export function startOffline(): void {
  const register = () => navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (import.meta.env.PROD) setTimeout(register, delayMs);
}
