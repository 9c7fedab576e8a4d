// The service worker: it keeps one release's files, so that the page opens without asking its host.

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front. */
declare const RELEASE: { readonly version: string; readonly files: readonly PrecacheEntry[] };

const { scope } = self.registration;
/** Other copies of the page, under other paths of this host, have caches of their own. */
const CACHE_PREFIX = `queenstone ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

const release = new PrecacheController({ cacheName: CACHE });
// A revision makes Workbox bypass the HTTP cache, whose copies may lack the isolation headers.
release.precache(RELEASE.files.map((file) => ({ ...file, revision: RELEASE.version })));

registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/^/], cleanURLs: false }));
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  ({ request }) => assetOfOtherRelease(request),
);
// If the cache was emptied, the host may by now have files that fail this release's integrity check.
setCatchHandler(({ request }) => fetch(request));

// A new release takes over at once, since a reload alone would never end its wait.
self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Each tab sends the address of its script, which tells its release.
self.addEventListener("message", (event) => {
  if (release.getCacheKeyForURL(event.data)) event.waitUntil(dropOtherReleasesIfAlone());
});

async function otherReleases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** An older tab gets its own chunks and workers, since their names hold their content's hash. */
async function assetOfOtherRelease(request: Request): Promise<Response> {
  for (const cacheName of await otherReleases()) {
    const kept = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

/** Any second tab may run an older release, and a newer release may be filling its cache. */
async function dropOtherReleasesIfAlone(): Promise<void> {
  const names = await otherReleases();
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}
