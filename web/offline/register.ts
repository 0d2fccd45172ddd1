/** Leaves the connection to the visitor's first action. */
const delayMs = 2000;

async function register(): Promise<void> {
  await navigator.serviceWorker.register("sw.js");
  // This file's name is a fingerprint of the deployment that the page came from.
  (await navigator.serviceWorker.ready).active?.postMessage(import.meta.url);
}

/** Call once the view is usable. Without a service worker the site only needs to stay online. */
export function startOffline(): void {
  if (import.meta.env.PROD) setTimeout(() => register().catch(() => undefined), delayMs);
}
