import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import button from "../design/button.module.css";
import { useWayBack } from "./use-way-back.ts";

/** Says why an account is needed here, and leads back here with one. */
export function Invitation({ children }: { children: ReactNode }) {
  const search = useWayBack();
  return (
    <>
      <p>{children}</p>
      <div className={button.even}>
        <Link to="/sign-up" search={search} className={button.brass}>
          Sign up free
        </Link>
        <Link to="/sign-in" search={search} className={button.quiet}>
          Sign in
        </Link>
      </div>
    </>
  );
}
