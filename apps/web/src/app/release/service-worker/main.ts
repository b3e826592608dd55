import { PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute, setCatchHandler } from "workbox-routing";
import { RELEASE_PATH } from "../release.ts";
import { dropUnusedReleases, install, part, precache, refreshShell, shell } from "./releases.ts";

declare const self: ServiceWorkerGlobalScope;

/** Some of these could be read as a table's code. */
const THE_SERVERS_OWN = /^\/(api|matchmake|healthz|metrics)([/?]|$)/i;

const FILES = /^[^?]*\.\w+(\?|$)/;

// A new release takes over at once. Open pages keep their own parts, and each chooses its moment to reload.
self.addEventListener("install", (event) => event.waitUntil(install(event).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Every page asks this soon after it has started.
self.addEventListener("fetch", (event) => {
  if (new URL(event.request.url).pathname === RELEASE_PATH) event.waitUntil(dropUnusedReleases());
});

registerRoute(({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith("/assets/"), part);
registerRoute(new PrecacheRoute(precache, { directoryIndex: "", cleanURLs: false }));
registerRoute(
  new NavigationRoute(
    (options) => {
      options.event.waitUntil(refreshShell());
      return shell(options);
    },
    { denylist: [THE_SERVERS_OWN, FILES] },
  ),
);

// A cache that cannot be read must not stand between the page and the server.
setCatchHandler(({ request }) => fetch(request));
