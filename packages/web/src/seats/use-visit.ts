import { useState } from "react";
import type { Game } from "../play/dealer.ts";
import type { Company } from "./company.ts";

/** The other seat that the viewer is looking at. A new turn brings them back to their own. */
export function useVisit(company: Company | undefined, game: Game | null | undefined) {
  const [visiting, setVisiting] = useState<{ seatId?: string; turn?: number }>({});
  const goesOn = visiting.turn === game?.turn || game?.mySeat?.status === "FORFEITED";
  const seatId = goesOn && visiting.seatId !== game?.mySeat?.id ? visiting.seatId : undefined;
  if (company?.show) return { visited: company.show.seat, visit: company.show.onSkip };
  return {
    visited: company?.seats.find(({ id }) => id === seatId),
    visit: (id: string | undefined) => setVisiting({ seatId: id, turn: game?.turn }),
  };
}
