// Keeps one whole release of the site for use offline. A page gets all of its files from that release, or, when the
// host has another, all of them from the host.

/** From tools/release.ts. */
declare const release: { id: string; files: [name: string, integrity: string][] };

// TypeScript's declarations for workers cannot share a project with the DOM's.
interface WorkerEvent { waitUntil(work: Promise<unknown>): void }
interface FetchEvent { request: Request; clientId: string; resultingClientId: string; respondWith(response: Promise<Response>): void }
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const timeoutMilliseconds = 1500;
// Caches belong to the whole origin, which may hold other copies of the site.
const cachePrefix = `tickscope ${worker.registration.scope} `;
const cacheName = cachePrefix + release.id;
const addressOf = (name: string): string => new URL(name, worker.registration.scope).href;
const addresses = new Set(release.files.map(([name]) => addressOf(name)));
const pagesOfAnotherRelease = new Set<string>();

async function cacheRelease(): Promise<void> {
  // A file of any other release fails its hash, and then nothing is kept.
  const files = await Promise.all(release.files.map(async ([name, integrity]) => {
    const response = await fetch(addressOf(name), { integrity, cache: 'no-cache' });
    // Made anew, because a page may not be opened from a response that was redirected.
    return [addressOf(name), new Response(await response.blob(), { headers: { 'content-type': response.headers.get('content-type') ?? '' } })] as const;
  }));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function hostHasAnotherRelease(): Promise<boolean> {
  try {
    const response = await fetch(addressOf('release.txt'), { cache: 'no-store', signal: AbortSignal.timeout(timeoutMilliseconds) });
    return response.status === 404 || (response.ok && (await response.text()).trim() !== release.id);
  } catch {
    return false;
  }
}

async function answer({ request, clientId, resultingClientId }: FetchEvent, address: string): Promise<Response> {
  const opensPage = request.mode === 'navigate';
  const fromHost = opensPage ? await hostHasAnotherRelease() : pagesOfAnotherRelease.has(clientId);
  if (fromHost && opensPage) pagesOfAnotherRelease.add(resultingClientId);
  const kept = fromHost ? undefined : await caches.match(address, { cacheName });
  return kept ?? fetch(request, { cache: 'no-cache' });
}

worker.addEventListener('install', (event) => event.waitUntil(cacheRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
// A page says when it has finished loading. Taking over any sooner could change releases under it.
worker.addEventListener('message', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (event.request.method === 'GET' && addresses.has(address)) event.respondWith(answer(event, address));
});

export {};
