import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { dealer, type NewGame, newRequestId } from "../play/dealer.ts";

/** Starts a game that no first roll on the front page can: against the CPU, or Practice. */
export function StartButton({ kind, children }: { kind: NewGame; children: ReactNode }) {
  const navigate = useNavigate();
  const [requestId] = useState(newRequestId);
  async function start() {
    const { id } = await dealer.start(kind, `${requestId}-${Object.values(kind)}`);
    await navigate({ to: "/games/$id", params: { id } });
  }
  return (
    <Act action={start} className={button.brass}>
      {children}
    </Act>
  );
}
