import { Link } from "@tanstack/react-router";
import type { ComponentProps } from "react";
import { failureOf } from "../api/failure.ts";
import button from "../design/button.module.css";
import { Notice, Trouble } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { Page } from "./Page.tsx";

/** A page with one thing to say, and the way back to the table. */
export function DeadEnd({
  page,
  children,
  ...notice
}: ComponentProps<typeof Notice> & { page: string }) {
  return (
    <Page title={page} width="narrow">
      <div className={paper.card}>
        <Notice {...notice}>
          <p>{children}</p>
          <Link to="/" className={button.brass}>
            Back to the table
          </Link>
        </Notice>
      </div>
    </Page>
  );
}

export function NotFound() {
  return (
    <DeadEnd page="Page not found" title="This one rolled off the table" dice={[4, 1, 4]}>
      There is nothing at this address.
    </DeadEnd>
  );
}

interface Props {
  error: unknown;
  onRetry?(): void;
}

/** A reload also cures the usual cause: a new release has replaced a page's script. */
export function Crash({ error, onRetry = () => location.reload() }: Props) {
  return (
    <Page
      title={failureOf(error).code === "UNAVAILABLE" ? "Out of reach" : "Something went wrong"}
      width="narrow"
    >
      <div className={paper.card}>
        <Trouble error={error} onRetry={onRetry} />
      </div>
    </Page>
  );
}
