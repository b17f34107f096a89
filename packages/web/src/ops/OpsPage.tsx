import { Link, useSearch } from "@tanstack/react-router";
import { UnknownViewer } from "../account/UnknownViewer.tsx";
import { useViewer } from "../account/viewer.ts";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { Tabs } from "../design/Tabs.tsx";
import { DeadEnd } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { ActionDialog } from "./ActionButton.tsx";
import { AuditLog, UnderWay } from "./AuditLog.tsx";
import { Desk, People } from "./Desk.tsx";
import { Health } from "./Health.tsx";
import { Nights } from "./Nights.tsx";
import { TopResults } from "./TopResults.tsx";

const VIEWS = [undefined, "days", "actions"] as const;
const NAMES = { health: "Health", days: "Days", actions: "Actions" };
const nameOf = (view: (typeof VIEWS)[number]) => NAMES[view ?? "health"];

export function OpsPage() {
  const viewer = useViewer();
  const { view, on, mode } = useSearch({ from: "/ops" });
  if (viewer === undefined) {
    return (
      <Page title="Operations" width="wide">
        <div className={paper.card}>
          <UnknownViewer />
        </div>
      </Page>
    );
  }
  if (!viewer?.operator) {
    return (
      <DeadEnd page="Operations" title="This is for the site’s operators">
        {viewer?.guest === false ? (
          <>
            Whoever runs the site grants the role, with <code>tixy grant-operator</code>.
          </>
        ) : (
          <>
            If you are one,{" "}
            <Link to="/sign-in" search={{ next: "/ops" }}>
              sign in
            </Link>
            .
          </>
        )}
      </DeadEnd>
    );
  }
  return (
    <Page title="Operations" detail={nameOf(view)} width="wide">
      <Tabs
        label="Views"
        choices={VIEWS}
        chosen={view}
        nameOf={nameOf}
        linkTo={(choice) => ({
          to: "/ops",
          search: { view: choice },
          activeOptions: { explicitUndefined: true },
        })}
      />
      <UnderWay />
      {view === undefined && <Health />}
      {view === "days" && (
        <div className={spread.halves}>
          <TopResults on={on} mode={mode} />
          <Nights />
        </div>
      )}
      {view === "actions" && (
        <div className={spread.spread}>
          <Desk />
          <AuditLog />
          <People />
        </div>
      )}
      <ActionDialog />
    </Page>
  );
}
