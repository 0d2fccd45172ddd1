// Keeps the site for use offline, and adds the headers that threads need.
//
// The page itself comes from the network when there is one, so a new deployment shows at once.
// Everything it loads has a hash of its content in its name, so deployments cannot mix.
//
// A new worker fills its cache and then waits until the site's tabs have closed, while the old one
// serves the files of both. Taking over with skipWaiting() is not safe: if Chromium has stopped the
// new worker by then, an open tab's requests go past it to a host that no longer has its files.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by hosting-plugin.ts. Paths are relative to the site. */
declare const deployment: {
  version: string;
  headers: Record<string, string>;
  files: string[];
  /** Too large to fetch unasked: kept once the page has fetched them. */
  largeFiles: string[];
};

const { scope } = self.registration;
// Several copies of the site can share an origin, and with it the list of caches.
const cachePrefix = `inkling ${scope} `;
const cacheName = cachePrefix + deployment.version;
const page = "index.html";
const slowNetworkMs = 3000;

const isHashed = (path: string): boolean => path.startsWith("assets/");

/** Some hosts answer with the page when a file is missing, and that must not be kept. */
const isWholeAsset = (response: Response): boolean =>
  response.status === 200 && !response.headers.get("Content-Type")?.startsWith("text/html");

/** Oldest first. */
const siteCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(cachePrefix));

/** Looks in every deployment's cache, as the open tabs may run different ones. */
const findHashed = (path: string): Promise<Response | undefined> =>
  caches.match(scope + path, { ignoreVary: true });

async function findNewest(path: string): Promise<Response | undefined> {
  for (const name of (await siteCaches()).reverse()) {
    const kept = await caches.match(scope + path, { cacheName: name, ignoreVary: true });
    if (kept) return kept;
  }
  return undefined;
}

/** Fails if the host is halfway through an update, and is then tried again on the next visit. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(cacheName);
  const fresh = (path: string): Request => new Request(path, { cache: "no-cache" });
  const keepHashed = async (path: string): Promise<void> => {
    const response = (await findHashed(path)) ?? (await fetch(path));
    if (!isWholeAsset(response)) throw new Error(`The host does not have ${path}.`);
    await cache.put(path, response);
  };
  const parts = deployment.files.filter((path) => path !== page);
  await Promise.all(
    parts.map((path) => (isHashed(path) ? keepHashed(path) : cache.add(fresh(path)))),
  );

  // The page goes in last, so a cache that has it has all that it needs.
  const response = await fetch(fresh(page));
  if (!(await response.clone().text()).includes(deployment.version)) {
    throw new Error(`${page} is from another deployment.`);
  }
  await cache.put(page, response);
}

/** No tab runs an earlier deployment by now, but a later one may be filling its cache. */
async function dropOtherCaches(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const path of deployment.largeFiles) {
    const known = await findHashed(path);
    if (known) await cache.put(path, known);
  }
  const others = (await siteCaches()).filter((name) => name !== cacheName);
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function hashedFile(path: string, event: FetchEvent): Promise<Response> {
  const known = await findHashed(path);
  if (known) return known;
  // What the page fetched before this worker was installed may be in the browser's own cache.
  const response = await fetch(event.request).catch(() => fetch(path, { cache: "force-cache" }));
  if (isWholeAsset(response)) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(path, copy)));
  }
  return response;
}

async function newestFile(path: string, request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, slowNetworkMs));
  const response = await Promise.race([fresh.catch(() => undefined), tooSlow]);
  if (response && response.status < 400) return response;
  return (await findNewest(path)) ?? fresh;
}

function withHeaders(response: Response): Response {
  if (response.type === "opaqueredirect") return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(deployment.headers)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOtherCaches()]));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || page;
  if (isHashed(path)) {
    event.respondWith(hashedFile(path, event).then(withHeaders));
  } else if (deployment.files.includes(path)) {
    event.respondWith(newestFile(path, event.request).then(withHeaders));
  }
});
