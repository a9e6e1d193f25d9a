// The service worker: it stores the whole site on the first visit, so that the game then works offline.
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

interface WorkerEvents {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: WorkerEvents["install"];
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
};

// One host may serve several copies of the site, each under its own path.
const prefix = `interleave ${self.registration.scope} `;
const cacheName = prefix + SITE_VERSION;

async function store(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(["./", ...SITE_FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request);
}

// A new version waits until the old one's tabs have closed, so no tab mixes the two.
self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
