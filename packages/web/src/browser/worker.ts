/// <reference lib="webworker" />
// The site's service worker. It keeps the client's own files, and never an answer of the site's.
import { NavigationRoute, NetworkOnly, type PrecacheEntry, Serwist } from "serwist";

declare const self: ServiceWorkerGlobalScope & { __SW_MANIFEST: PrecacheEntry[] | undefined };

const PATIENCE_SECONDS = 4;
const NO_PAGE = /^\/((api|export|graphql|healthz|readyz|metrics|assets)\b|[^/?]*\.\w+(\?|$))/;

// A new worker waits until a tab has taken its release, so the old tabs keep their scripts till then.
const serwist = new Serwist({
  precacheEntries: self.__SW_MANIFEST,
  // Without the index, "/" is a page like any other.
  precacheOptions: { directoryIndex: null, cleanURLs: false, concurrency: 2 },
  clientsClaim: true,
  // A move does not wait for a sleeping worker to wake.
  requestRules: { condition: { requestMethod: "POST" }, source: "network" },
});

const keptPage = () => serwist.matchPrecache("/index.html");

// A page always comes from the site, if that answers, so a new release shows at the next load.
const fromSite = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    {
      handlerDidError: keptPage,
      // A proxy answers for a site that is down.
      fetchDidSucceed: async ({ response }) =>
        (response.status >= 500 && (await keptPage())) || response,
    },
  ],
});
serwist.registerRoute(new NavigationRoute(fromSite, { denylist: [NO_PAGE] }));
serwist.addEventListeners();

async function open(url: string) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((each) => each.url === url);
  await (tab ? tab.focus() : self.clients.openWindow(url));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
