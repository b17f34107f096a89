import { Link } from "@tanstack/react-router";
import { dayOf, type Ending, earnsPips, isTimely } from "@tixy/rules";
import { useAwaited } from "../api/awaited.ts";
import { Share } from "../daily/Share.tsx";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import {
  type GameResultFragment,
  MyPlaceDocument,
  type SeatResultFragment,
} from "../generated/api.ts";
import { Earned } from "../pips/Earned.tsx";
import { Outcome } from "../replay/Outcome.tsx";
import { counted, figure } from "../wording.ts";
import { Place } from "./Place.tsx";

function DailyPlace({ ending: { variant, startedAt } }: { ending: Ending }) {
  const date = dayOf(startedAt);
  const { data, waiting } = useAwaited(
    MyPlaceDocument,
    { kind: "DAILY", variant, on: date },
    ({ board }) => Boolean(board?.mine),
  );
  const board = data?.board;
  if (waiting) return "Looking for your place on the board…";
  return (
    <>
      {board?.mine ? (
        <>
          You are <b>number {figure(board.mine.rank)}</b> of {counted(board.totalCount, "player")}.
        </>
      ) : (
        "This game has not reached the board yet."
      )}{" "}
      <Link to="/daily/$date" params={{ date }}>
        See the day’s board
      </Link>
    </>
  );
}

/** What the viewer's own finished game has won them, which depends on how it was played. */
export function Rewards({ game, seat }: { game: GameResultFragment; seat: SeatResultFragment }) {
  const ending: Ending = {
    mode: game.mode,
    variant: game.variant,
    startedAt: new Date(game.startedAt),
    sameDice: game.sameDice,
    teams: game.teams,
    gameFinishedAt: new Date(game.finishedAt ?? game.startedAt),
    forfeited: seat.status === "FORFEITED",
    guest: seat.endedAsGuest,
  };
  if (ending.forfeited) return null;
  const daily = game.mode === "DAILY";
  const timely = isTimely(ending);
  return (
    <>
      {game.mode === "FREE_PLAY" && !game.teams && <Place game={game} seat={seat} />}
      {game.original && <Outcome game={game} original={game.original} />}
      {daily && (
        <Note picture={<Icon name={timely ? "cup" : "clock"} />}>
          {timely ? (
            <DailyPlace ending={ending} />
          ) : (
            "You finished after its day had closed, so it counts for no board or streak."
          )}
        </Note>
      )}
      {earnsPips(ending) && <Earned id={game.id} />}
      {daily && timely && <Share day={dayOf(ending.startedAt)} total={seat.total} />}
    </>
  );
}
