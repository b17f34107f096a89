import "@fontsource-variable/figtree/wght.css";
import "../generated/fraunces/soft.css";
import "./design/tokens.css";
import "./design/base.css";
import { RouterProvider } from "@tanstack/react-router";
import { StrictMode, startTransition } from "react";
import { createRoot } from "react-dom/client";
import { refreshViewer } from "./account/viewer.ts";
import { installWhenLoaded } from "./browser/install.ts";
import { onReturn } from "./browser/presence.ts";
import { followReleases } from "./browser/release.ts";
import { router } from "./routes.tsx";

const site = document.getElementById("site");
if (!site) throw new Error("The page has no element for the site");

// Another tab may have signed in or out in the meantime.
onReturn(refreshViewer);
void refreshViewer();

if (import.meta.env.PROD) {
  installWhenLoaded();
  followReleases(router, new URL(import.meta.url).pathname);
}

const root = createRoot(site);

/** With the page at hand the first render is the whole of it, and a transition yields as it goes. */
async function draw() {
  await router.load();
  startTransition(() =>
    root.render(
      <StrictMode>
        <RouterProvider router={router} />
      </StrictMode>,
    ),
  );
}

// In a task of its own, since running this script is already a long one for a phone.
setTimeout(draw);
