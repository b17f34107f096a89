import { useLayoutEffect, useRef, useState } from "react";
import type { Game } from "../play/dealer.ts";
import { focusTable } from "../play/focus.ts";
import type { Company } from "./company.ts";

/** A visit swaps the pad and the buttons, and the focus must not be lost with them. */
function useFocusAcross(visiting: boolean): void {
  const wasVisiting = useRef(visiting);
  useLayoutEffect(() => {
    if (visiting !== wasVisiting.current && document.activeElement === document.body) focusTable();
    wasVisiting.current = visiting;
  }, [visiting]);
}

/** The other seat that the viewer is looking at. A new turn brings them back to their own. */
export function useVisit(company: Company | undefined, game: Game | null | undefined) {
  const [visiting, setVisiting] = useState<{ seatId?: string; turn?: number }>({});
  const goesOn = visiting.turn === game?.turn || game?.mySeat?.status === "FORFEITED";
  const seatId = goesOn && visiting.seatId !== game?.mySeat?.id ? visiting.seatId : undefined;
  const visited = company?.show?.seat ?? company?.seats.find(({ id }) => id === seatId);
  const visit = (id: string | undefined) => setVisiting({ seatId: id, turn: game?.turn });
  useFocusAcross(visited !== undefined);
  return { visited, visit: company?.show?.onSkip ?? visit };
}
