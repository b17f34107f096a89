import { Link, useNavigate } from "@tanstack/react-router";
import { send } from "../api/client.ts";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { RematchDocument } from "../generated/api.ts";
import { namesOf } from "../wording.ts";
import type { Table } from "./table.ts";

export function Rematch({ table: { id: tableId, rematch } }: { table: Table }) {
  const navigate = useNavigate();
  if (rematch?.joined) {
    return (
      <Link to="/tables/$id" params={{ id: rematch.id }} className={button.brass}>
        To the rematch
      </Link>
    );
  }
  async function join() {
    const { id } = (await send(RematchDocument, { tableId })).rematch;
    await navigate({ to: "/tables/$id", params: { id } });
  }
  return (
    <>
      <p className="spoken" role="status">
        {rematch && `${namesOf([rematch.host])} offers a rematch.`}
      </p>
      <Act action={join} className={button.brass}>
        <Icon name="again" size="1.1em" /> {rematch ? "Join the rematch" : "Rematch"}
      </Act>
    </>
  );
}
