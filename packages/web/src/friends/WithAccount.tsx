import { Fragment, type ReactNode } from "react";
import { Invitation } from "../account/Invitation.tsx";
import { UnknownViewer } from "../account/UnknownViewer.tsx";
import { useViewer } from "../account/viewer.ts";
import paper from "../design/paper.module.css";
import { Page } from "../shell/Page.tsx";
import { OneDevice } from "../tables/OneDevice.tsx";

/** A page that is about the viewer's friends, and so needs an account. */
export function WithAccount({ children }: { children: ReactNode }) {
  const viewer = useViewer();
  if (viewer?.guest === false) return <Fragment key={viewer.id}>{children}</Fragment>;
  return (
    <Page title="Friends" lead="Two to four of you, live or over days." width="narrow">
      <div className={paper.card}>
        {viewer === undefined ? (
          <UnknownViewer lines={3} />
        ) : (
          <Invitation>
            Everyone plays the same turn at the same time, with chat and a commentator. Your friends
            find you by name, so a table takes an account.
          </Invitation>
        )}
      </div>
      <OneDevice />
    </Page>
  );
}
