import { Link } from "@tanstack/react-router";
import { type Day, isOpenDaily, startOf } from "@tixy/rules";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import type { AttemptFragment } from "../generated/api.ts";
import { LATE_DAILY } from "../pips/causes.ts";
import { turnNumber } from "../play/turn.ts";
import { HOUSE_VARIANT } from "../variant-name.ts";
import { figure } from "../wording.ts";
import { Share } from "./Share.tsx";

/** Why a finished attempt is not on its day's board, if it is not. */
export function flawOf({ voided, finishedAt }: AttemptFragment, day: Day): string | null {
  if (voided) return "voided";
  const start = { mode: "DAILY", startedAt: startOf(day) } as const;
  return finishedAt && !isOpenDaily(start, new Date(finishedAt)) ? "finished late" : null;
}

interface Props {
  game: AttemptFragment;
  day: Day;
  closed: boolean;
}

export function MyAttempt({ game, day, closed }: Props) {
  const { id, mySeat: seat } = game;
  if (!seat) return null;
  if (!game.finished) {
    return (
      <>
        {closed && <Note picture={<Icon name="clock" />}>{LATE_DAILY}</Note>}
        <Link to="/games/$id" params={{ id }} className={button.brass}>
          Resume at turn {turnNumber(HOUSE_VARIANT, seat.filled.length)}
        </Link>
      </>
    );
  }
  const flaw = flawOf(game, day);
  return (
    <>
      <Note picture={<Icon name="check" />}>
        You scored <b>{figure(seat.total)}</b>
        {flaw && ` (${flaw}, so not on the board)`}.{" "}
        <Link to="/games/$id" params={{ id }}>
          See your game
        </Link>
      </Note>
      {!flaw && <Share day={day} total={seat.total} />}
    </>
  );
}
