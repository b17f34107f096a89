import type { AnyRouter } from "@tanstack/react-router";
import { onReturn } from "./presence.ts";

const LOOK_EVERY_MS = 10 * 60_000;

/**
 * An installed app may stay open for weeks. It takes a new release when the player next goes to
 * another page, but never on the way into a game, which the first roll also is.
 */
export function followReleases(router: AnyRouter, script: string): void {
  let outdated = false;
  let worker: ServiceWorkerRegistration | undefined;
  /** Or else the next load without a network would go back to the old worker's release. */
  const activateWaiting = () => worker?.waiting?.postMessage({ type: "SKIP_WAITING" });

  async function look() {
    const page = await fetch("/");
    if (!page.ok) return;
    // A script's name holds its hash, so the site's page names this one until a release replaces it.
    const replaced = !(await page.text()).includes(script);
    // The site works without a worker, which a browser may lack or refuse.
    worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    if (replaced) await worker?.update().catch(() => "The browser tries again at the next load.");
    else activateWaiting();
    outdated = replaced;
  }
  const lookIfSeen = () => document.hidden || look().catch(() => "The next look may get through.");
  onReturn(lookIfSeen);
  setInterval(lookIfSeen, LOOK_EVERY_MS);

  router.subscribe("onResolved", ({ pathChanged, toLocation }) => {
    const intoGame = toLocation.pathname.startsWith("/games/");
    if (!outdated || !pathChanged || intoGame || worker?.installing) return;
    activateWaiting();
    location.reload();
  });
}
