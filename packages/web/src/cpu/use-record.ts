import { useEffect, useMemo, useState } from "react";
import { ask } from "../api/client.ts";
import { tryLater } from "../api/later.ts";
import { NewMovesDocument, type NewMovesQuery } from "../generated/api.ts";
import { stepsOf } from "../moves/record.ts";
import type { Game } from "../play/dealer.ts";

type Told = Pick<NonNullable<NewMovesQuery["game"]>, "seats" | "moves">;

const RETRY_MS = 3000;

/** Every seat's moves. It asks for more, one request at a time, while it is behind the player. */
export function useRecord({ id, variant, mySeat }: Game) {
  const [{ told, failing }, setState] = useState({
    told: { seats: [], moves: [] } as Told,
    failing: false,
  });
  const steps = useMemo(
    () => stepsOf({ id, variant, sameDice: false, teams: false, ...told }),
    [id, variant, told],
  );
  const turn = steps.at(-1)?.table.turnsDone ?? 0;
  const isBehind = told.seats.length === 0 || turn < (mySeat?.filled.length ?? 0);

  useEffect(() => {
    if (!isBehind) return;
    async function catchUp() {
      const answer = await ask(NewMovesDocument, { id, skip: told.moves.length }).catch(() => null);
      const { seats, moves } = answer?.game ?? { seats: told.seats, moves: [] };
      setState({ told: { seats, moves: [...told.moves, ...moves] }, failing: !answer?.game });
    }
    return tryLater(failing ? RETRY_MS : 0, catchUp);
  }, [id, isBehind, told, failing]);

  return { seats: told.seats, steps, turn, failing };
}
