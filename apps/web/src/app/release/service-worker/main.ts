import { PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { RELEASE_PATH } from "../release.ts";
import { openNotice, showNotice } from "./notices.ts";
import { isPage, openPage } from "./opening.ts";
import { dropUnusedReleases, install, part, precache } from "./releases.ts";
import { BASE } from "./scope.ts";

declare const self: ServiceWorkerGlobalScope;

// A new release takes over at once. Open pages keep their own parts, and each chooses its moment to reload.
self.addEventListener("install", (event) => event.waitUntil(install(event).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Every page asks this soon after it has started.
self.addEventListener("fetch", (event) => {
  if (new URL(event.request.url).pathname === BASE + RELEASE_PATH) event.waitUntil(dropUnusedReleases());
});

self.addEventListener("push", (event) => event.data && event.waitUntil(showNotice(event.data.json())));
self.addEventListener("notificationclick", (event) => event.waitUntil(openNotice(event.notification)));

registerRoute(({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith(`${BASE}/assets/`), part);
registerRoute(new PrecacheRoute(precache, { directoryIndex: "", cleanURLs: false }));
registerRoute(isPage, openPage);

// A cache that cannot be read must not stand between the page and the server.
setCatchHandler(({ request }) => fetch(request));
