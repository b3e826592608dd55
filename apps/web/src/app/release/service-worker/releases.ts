import { PrecacheController } from "workbox-precaching";
import { CacheFirst, type Strategy } from "workbox-strategies";
import { NO_ROOM, RELEASE_PATH, type Release } from "../release.ts";
import { BASE, language, SHELL_PATH } from "./scope.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const { id, parts, words, fixed } = RELEASE;

/** Each release has a cache of its own, so that a page is never made of two. */
const CACHE_PREFIX = `dice-night${BASE}:release:`;
const cacheName = CACHE_PREFIX + id;

/** These name their release, and decide which one a page starts with. */
const ENTRANCES = [SHELL_PATH, BASE + RELEASE_PATH];

/** In the middle of a deployment, or behind a hotel's login page, something else may answer. */
async function isOfThisRelease(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (ENTRANCES.includes(new URL(url).pathname)) return (await response.clone().text()).includes(id);
  return !response.headers.get("content-type")?.startsWith("text/html");
}

const plugins: Strategy["plugins"] = [
  {
    cacheWillUpdate: async ({ request, response }) =>
      (await isOfThisRelease(request.url, response)) ? response : null,
  },
];

export const precache = new PrecacheController({ cacheName, plugins });
precache.addToCacheList([
  ...[...parts, ...(words[language] ?? [])].map((path) => ({ url: BASE + path, revision: null })),
  ...[...fixed.map((path) => BASE + path), ...ENTRANCES].map((url) => ({ url, revision: id })),
]);

export const shell = precache.createHandlerBoundToURL(SHELL_PATH);

const fetchAndKeep = new CacheFirst({ cacheName, plugins });

/** From any release's cache, since an open page may be older than this worker. One that no cache has is kept on use. */
export const part: typeof shell = async (options) =>
  (await caches.match(options.request, { ignoreVary: true })) ?? fetchAndKeep.handle(options);

const releaseCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

async function openPages(): Promise<Client[]> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(self.registration.scope));
}

/** An older release that cannot be replaced would be served for ever. Without its entrances, pages come from the server. */
async function stepAside(): Promise<void> {
  for (const name of await releaseCaches()) {
    const cache = await caches.open(name);
    for (const path of ENTRANCES) await cache.delete(path, { ignoreSearch: true, ignoreVary: true });
  }
}

const isStorageFault = (error: unknown): boolean =>
  error instanceof DOMException && ["QuotaExceededError", "SecurityError", "UnknownError"].includes(error.name);

/** Fails unless the whole release is kept. The next attempt goes on from where this one stopped. */
export async function install(event: ExtendableEvent): Promise<void> {
  try {
    await precache.install(event);
  } catch (error) {
    if (isStorageFault(error)) {
      await stepAside().catch(() => {});
      for (const page of await openPages()) page.postMessage(NO_ROOM);
    }
    throw error;
  }
}

/** The shell's headers hold the content policy, which follows the server's settings and so can change within a release. */
export async function keepShell(response: Response): Promise<void> {
  const key = precache.getCacheKeyForURL(SHELL_PATH);
  if (!key || !(await isOfThisRelease(key, response))) return;
  if (await precache.matchPrecache(SHELL_PATH)) await (await caches.open(cacheName)).put(key, response);
}

/** Each page holds a lock in the name of its release, which also speaks for a tab that is asleep. */
export async function dropUnusedReleases(): Promise<void> {
  const [names, pages, { held = [] }] = await Promise.all([releaseCaches(), openPages(), navigator.locks.query()]);
  const holds = held.flatMap(({ name }) => (name?.startsWith(BASE) ? name.slice(BASE.length) : []));
  const isPageStarting = holds.length < pages.length;
  if (isPageStarting || self.registration.installing || self.registration.waiting) return;
  const inUse = [id, ...holds].map((release) => CACHE_PREFIX + release);
  await Promise.all(names.filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
}
