import "@fontsource-variable/figtree/wght.css";
import "../generated/fraunces/soft.css";
import "./design/tokens.css";
import "./design/base.css";
import { RouterProvider } from "@tanstack/react-router";
import { StrictMode } from "react";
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

createRoot(site).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
