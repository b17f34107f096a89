import type { AnyRouter } from "@tanstack/react-router";
import { onReturn } from "./presence.ts";

const LOOK_EVERY_MS = 10 * 60_000;

/** The site works without a worker, which a browser may lack or refuse. */
const findWorker = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);

/**
 * An installed app may stay open for weeks. It takes a new release when the player next goes to
 * another page, but never on the way into a game, which the first roll also is.
 *
 * The page that has the new release activates its worker, or a load without a network would go back
 * to the old one. Not the page before it: in Chromium a reload that races an activation can hang.
 */
export function followReleases(router: AnyRouter, script: string): void {
  let outdated = false;
  let worker: ServiceWorkerRegistration | undefined;

  async function look() {
    const page = await fetch("/");
    if (!page.ok) return;
    // A script's name holds its hash, so the site's page names this one until a release replaces it.
    outdated = !(await page.text()).includes(script);
    worker = await findWorker();
    if (outdated) await worker?.update();
    else worker?.waiting?.postMessage({ type: "SKIP_WAITING" });
  }
  const lookIfSeen = () => document.hidden || look().catch(() => "The next look may get through.");
  onReturn(lookIfSeen);
  setInterval(lookIfSeen, LOOK_EVERY_MS);
  window.addEventListener("load", async () => (await findWorker())?.waiting && lookIfSeen());

  router.subscribe("onResolved", ({ pathChanged, toLocation }) => {
    const intoGame = toLocation.pathname.startsWith("/games/");
    if (outdated && pathChanged && !intoGame && !worker?.installing) location.reload();
  });
}
