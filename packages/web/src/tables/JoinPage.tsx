import { Navigate, useParams } from "@tanstack/react-router";
import { useQuery } from "urql";
import { Invitation } from "../account/Invitation.tsx";
import { UnknownViewer } from "../account/UnknownViewer.tsx";
import { useViewer } from "../account/viewer.ts";
import { Loading } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { InvitationDocument } from "../generated/api.ts";
import { Crash, DeadEnd } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { gameName } from "../variant-name.ts";
import { namesOf } from "../wording.ts";
import { Join } from "./Answer.tsx";
import { termsOf } from "./terms.ts";

/** Where an invitation link leads. Signing up or in from here comes back here. */
export function JoinPage() {
  const { id, code } = useParams({ from: "/join/$id/$code" });
  const viewer = useViewer();
  const [{ data, error }, askAgain] = useQuery({
    query: InvitationDocument,
    variables: { tableId: id, code },
    requestPolicy: "network-only",
  });
  if (error) return <Crash error={error} onRetry={() => askAgain()} />;
  if (!data || viewer === undefined) {
    return (
      <Page title="An invitation" width="narrow">
        {data ? (
          <div className={paper.card}>
            <UnknownViewer />
          </div>
        ) : (
          <Loading />
        )}
      </Page>
    );
  }
  if (data.table) return <Navigate to="/tables/$id" params={{ id }} replace />;
  const { invitation } = data;
  if (!invitation) {
    return (
      <DeadEnd page="An invitation" title="This link no longer works">
        The game has started, the table has closed, or part of the link is missing. Ask for a new
        one.
      </DeadEnd>
    );
  }
  const full = invitation.openPlaces === 0;
  return (
    <Page title="An invitation" lead={termsOf(invitation)} width="narrow">
      <div className={paper.card}>
        <h2>
          {namesOf([invitation.host])} invites you to {gameName(invitation)}
        </h2>
        {full && <p>Every place is taken, or kept for someone who was invited by name.</p>}
        {viewer?.guest === false ? (
          !full && <Join tableId={id} code={code} />
        ) : (
          <Invitation>A place at a table takes an account. You come straight back here.</Invitation>
        )}
      </div>
    </Page>
  );
}
