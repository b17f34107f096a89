import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/soft.css";
import "./design/tokens.css";
import "./design/base.css";
import { RouterProvider } from "@tanstack/react-router";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { refreshViewer } from "./account/viewer.ts";
import { onReturn } from "./browser/presence.ts";
import { router } from "./routes.tsx";

const site = document.getElementById("site");
if (!site) throw new Error("The page has no element for the site");

// Another tab may have signed in or out in the meantime.
onReturn(refreshViewer);
void refreshViewer();

createRoot(site).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
