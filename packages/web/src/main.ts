import "./design/fonts.css";
import "./design/tokens.css";
import "./design/base.css";
import { refreshViewer } from "./account/viewer.ts";
import { installWhenLoaded } from "./browser/install.ts";
import { onReturn } from "./browser/presence.ts";
import { followReleases } from "./browser/release.ts";
import { router } from "./routes.tsx";

async function start() {
  // Another tab may have signed in or out in the meantime.
  onReturn(refreshViewer);
  void refreshViewer();
  // React's renderer is half of the code. As a script of its own it arrives beside this one.
  const [{ draw }] = await Promise.all([import("./draw.tsx"), router.load()]);
  draw(router);
}

/** A browser does not fetch a script again once it has failed, so only a reload helps. */
function giveUp(error: unknown) {
  console.error(error);
  document.getElementById("progress")?.replaceChildren("Tixy could not load. Reload the page.");
  onReturn(() => location.reload());
}

if (import.meta.env.PROD) {
  installWhenLoaded();
  followReleases(router, new URL(import.meta.url).pathname);
}

// In a task of its own, since running this script is already a long one for a phone.
setTimeout(() => start().catch(giveUp));
