import { Navigate, useParams } from "@tanstack/react-router";
import { useLive } from "../api/live.ts";
import paper from "../design/paper.module.css";
import { Pending } from "../friends/Pending.tsx";
import { WithAccount } from "../friends/WithAccount.tsx";
import { TableDocument } from "../generated/api.ts";
import { DeadEnd } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { Lobby } from "./Lobby.tsx";

function UntilTheStart({ id }: { id: string }) {
  const { data, error } = useLive(TableDocument, { id });
  const table = data?.table;
  if (table?.game) return <Navigate to="/games/$id" params={{ id }} replace />;
  if (table) return <Lobby table={table} />;
  if (data) {
    return (
      <DeadEnd page="Table not found" title="No place for you here">
        This table has closed or started without you, or your place was taken back.
      </DeadEnd>
    );
  }
  return (
    <Page title="A table" width="wide">
      <div className={paper.card}>
        <Pending error={error} />
      </div>
    </Page>
  );
}

export function TablePage() {
  const { id } = useParams({ from: "/tables/$id" });
  return (
    <WithAccount>
      <UntilTheStart key={id} id={id} />
    </WithAccount>
  );
}
