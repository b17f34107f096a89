import { useLocation } from "@tanstack/react-router";
import { wayBack } from "./way-back.ts";

/** The search of a link to sign-in or sign-up that leads back to where the player came from. */
export function useWayBack(): { next: string | undefined } {
  const { href, search } = useLocation();
  return { next: wayBack(href) ?? wayBack(search.next) };
}
