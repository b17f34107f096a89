import { useNavigate } from "@tanstack/react-router";
import { send } from "../api/client.ts";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { JoinTableDocument, LeaveTableDocument } from "../generated/api.ts";

export function Join({ tableId, code }: { tableId: string; code?: string }) {
  const navigate = useNavigate();
  async function join() {
    await send(JoinTableDocument, { tableId, code });
    await navigate({ to: "/tables/$id", params: { id: tableId }, replace: Boolean(code) });
  }
  return (
    <Act action={join} className={button.brass}>
      Join
    </Act>
  );
}

/** Declines, leaves a lobby or forfeits, and returns to the list of tables. */
export function Leave(props: { tableId: string; className?: string; children: string }) {
  const { tableId, ...rest } = props;
  const navigate = useNavigate();
  async function leave() {
    await send(LeaveTableDocument, { tableId });
    await navigate({ to: "/friends", resetScroll: location.pathname !== "/friends" });
  }
  return <Act action={leave} {...rest} />;
}
