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
  const keep = async (file: string): Promise<void> => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file} could not be fetched: ${response.status}`);
    // Some hosts redirect index.html to the folder, and a browser won't open a page from a redirected response.
    await cache.put(file, new Response(response.body, response));
  };
  await Promise.all(["./", ...SITE_FILES].map(keep));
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
