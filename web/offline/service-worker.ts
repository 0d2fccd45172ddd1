// Keeps the site for use offline, and adds the headers that threads need.
//
// The page itself comes from the network when there is one, so a new deployment shows at once.
// Everything it loads has a hash of its content in its name, so deployments cannot mix.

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
const slowNetworkMs = 3000;

const isHashed = (path: string): boolean => path.startsWith("assets/");

/** Looks in earlier deployments' caches too: a tab that is still open may need their files. */
const findHashed = (path: string): Promise<Response | undefined> =>
  caches.match(scope + path, { ignoreVary: true });

async function fillCache(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (path: string): Promise<void> => {
    const known = isHashed(path) ? await findHashed(path) : undefined;
    if (known) await cache.put(path, known);
    else if (deployment.files.includes(path)) {
      await cache.add(new Request(path, { cache: isHashed(path) ? "default" : "no-cache" }));
    }
  };
  await Promise.all([...deployment.files, ...deployment.largeFiles].map(keep));

  // A host that is halfway through an update is tried again on the next visit.
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(deployment.version))
    throw new Error("index.html is from another deployment.");
}

async function hashedFile(path: string, event: FetchEvent): Promise<Response> {
  const known = await findHashed(path);
  if (known) return known;
  // What the page fetched before this worker was installed may be in the browser's own cache.
  const response = await fetch(event.request).catch(() => fetch(path, { cache: "force-cache" }));
  if (response.status === 200 && deployment.largeFiles.includes(path)) {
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
  return (await caches.match(scope + path, { cacheName, ignoreVary: true })) ?? fresh;
}

function withHeaders(response: Response): Response {
  if (response.type === "opaqueredirect") return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(deployment.headers)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

/** Safe only when the one open tab runs this deployment, and no newer one is being cached. */
async function dropOldCaches(scriptOfPage: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length > 1) return;
  if (!deployment.files.includes(scriptOfPage.slice(scope.length))) return;
  if (self.registration.installing || self.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => {
  event.waitUntil(fillCache().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => event.waitUntil(dropOldCaches(String(event.data))));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (isHashed(path)) {
    event.respondWith(hashedFile(path, event).then(withHeaders));
  } else if (deployment.files.includes(path)) {
    event.respondWith(newestFile(path, event.request).then(withHeaders));
  }
});
