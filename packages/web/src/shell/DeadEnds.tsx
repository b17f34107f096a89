import { Link } from "@tanstack/react-router";
import button from "../design/button.module.css";
import { Notice, Trouble } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { Page } from "./Page.tsx";

export function NotFound() {
  return (
    <Page title="Page not found" width="narrow">
      <div className={paper.card}>
        <Notice title="This one rolled off the table" dice={[4, 1, 4]}>
          <p>There is nothing at this address.</p>
          <Link to="/" className={button.brass}>
            Back to the table
          </Link>
        </Notice>
      </div>
    </Page>
  );
}

interface Props {
  error: unknown;
  onRetry?(): void;
}

/** A reload also cures the usual cause: a new release has replaced a page's script. */
export function Crash({ error, onRetry = () => location.reload() }: Props) {
  return (
    <Page title="Something went wrong" width="narrow">
      <div className={paper.card}>
        <Trouble error={error} onRetry={onRetry} />
      </div>
    </Page>
  );
}
