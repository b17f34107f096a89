import { type AnyRouter, RouterProvider } from "@tanstack/react-router";
import { StrictMode, startTransition } from "react";
import { createRoot } from "react-dom/client";

/** With the page at hand the first render is the whole of it, and a transition yields as it goes. */
export function draw(router: AnyRouter): void {
  const site = document.getElementById("site");
  if (!site) throw new Error("The page has no element for the site");
  startTransition(() =>
    createRoot(site).render(
      <StrictMode>
        <RouterProvider router={router} />
      </StrictMode>,
    ),
  );
}
