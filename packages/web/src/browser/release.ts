import type { AnyRouter } from "@tanstack/react-router";
import { onReturn } from "./presence.ts";

const LOOK_EVERY_MS = 10 * 60_000;

/** A script's name holds its hash, so the site's page names this one until a release replaces it. */
async function isOutdated(script: string): Promise<boolean> {
  const page = await fetch("/");
  return page.ok && !(await page.text()).includes(script);
}

/**
 * An installed app may stay open for weeks. It takes a new release when the player next goes to
 * another page, but never on the way into a game, which the first roll also is.
 */
export function followReleases(router: AnyRouter, script: string): void {
  let outdated = false;
  async function look() {
    outdated ||= !document.hidden && (await isOutdated(script).catch(() => false));
  }
  onReturn(look);
  setInterval(look, LOOK_EVERY_MS);
  router.subscribe("onResolved", ({ pathChanged, toLocation }) => {
    if (outdated && pathChanged && !toLocation.pathname.startsWith("/games/")) location.reload();
  });
}
