import type { Variant } from "@tixy/rules";
import type { SeatInPlayFragment as Seat } from "../generated/api.ts";
import { seatName } from "../seats/seat.ts";
import type { News } from "./news.ts";
import { scoreWords, totalWords } from "./words.ts";

/** A table's seats at one moment, as one of them sees it. */
export interface Glance {
  readonly mine: Seat;
  readonly others: readonly Seat[];
}

/** The turn that the viewer may play, once every other seat has caught up. */
function turnOpen({ mine, others }: Glance): number | undefined {
  const done = mine.filled.length;
  const caughtUp = others.every(
    ({ status, filled }) => status === "FORFEITED" || filled.length >= done,
  );
  return mine.status === "PLAYING" && caughtUp ? done + 1 : undefined;
}

function ofSeat(variant: Variant, was: Seat, seat: Seat, mine: Seat): string | undefined {
  const last = seat.filled.at(-1);
  if (last && seat.filled.length > was.filled.length) {
    return `scored ${scoreWords(variant, last)} ${totalWords(variant, seat.total)}`;
  }
  if (seat.status === was.status) return undefined;
  if (seat.status === "FORFEITED") return "dropped out of the game.";
  // With identical dice, its box stays hidden until the viewer has scored too.
  return seat.status !== "PLAYING" && mine.status === "PLAYING" ? "scored." : undefined;
}

/** What the other seats have done between two glances, and whether the viewer is to play. */
export function newsOfOtherSeats(variant: Variant, before: Glance, now: Glance): News[] {
  const news = now.others.flatMap((seat, index): News[] => {
    const deed = ofSeat(variant, before.others[index] ?? seat, seat, now.mine);
    return deed ? [{ words: `${seatName(seat)} ${deed}` }] : [];
  });
  const turn = turnOpen(now);
  if (turn && turn !== turnOpen(before) && turn <= variant.boxes.size) {
    news.push({ words: `Your turn, ${turn} of ${variant.boxes.size}.`, cue: "turn" });
  }
  return news;
}
