// The service worker of a static site. Each version has a cache of its own, so old and new files are never mixed.

/** The command that writes the site puts these first. A file that is large and seldom wanted is kept once it is. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript cannot have a worker's types beside a page's, so this names the few that are used. */
const worker = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "message", listener: (event: Extendable) => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = worker.registration;
const CACHE = `${scope} ${SITE.version}`;

worker.addEventListener("install", (event) =>
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })))),
  ),
);

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** A page that has just started asks for this. Another tab may be in mid-game, and then the old version stays. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));

async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request.url.replace(/\/index\.html(?=$|[?#])/, "/"), { ignoreSearch: true });
  if (kept) return kept;
  const response = await fetch(request);
  // Only an asset's name changes with its content.
  if (response.ok && request.url.startsWith(`${scope}assets/`))
    await cache.put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
