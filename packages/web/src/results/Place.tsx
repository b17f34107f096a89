import { Link } from "@tanstack/react-router";
import { VARIANTS } from "@tixy/rules";
import { useWayBack } from "../account/use-way-back.ts";
import { useViewer } from "../account/viewer.ts";
import { useAwaited } from "../api/awaited.ts";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import {
  type GameResultFragment,
  MyPlaceDocument,
  type SeatResultFragment,
} from "../generated/api.ts";
import { counted, figure, result } from "../wording.ts";

interface Props {
  game: GameResultFragment;
  seat: SeatResultFragment;
}

function OnTheBoard({ game, seat }: Props) {
  const { variant } = game;
  const { data, waiting } = useAwaited(
    MyPlaceDocument,
    { kind: "FREE_PLAY", variant },
    ({ board }) =>
      Boolean(board?.mine && (board.mine.gameId === game.id || board.mine.score > seat.total)),
  );
  const mine = data?.board?.mine;
  const isThisGame = mine?.gameId === game.id;

  if (waiting) return "Looking for your place on the board…";
  const link = (
    <Link to="/boards" search={{ variant }}>
      See the top ten
    </Link>
  );
  if (!mine || mine.score < seat.total) return <>This game has not reached the board yet. {link}</>;
  return (
    <>
      {isThisGame
        ? "Your best game!"
        : `Your best is still ${result(VARIANTS[variant], mine.score)}.`}{" "}
      You are <b>number {figure(mine.rank)}</b> of {counted(data?.board?.totalCount ?? 0, "player")}
      . {link}
    </>
  );
}

function Standing({ game, seat }: Props) {
  const viewer = useViewer();
  const search = useWayBack();
  if (!viewer) return null;
  if (viewer.guest) {
    return (
      <>
        A game finished as a guest is kept, but enters no board.{" "}
        <Link to="/sign-up" search={search}>
          Sign up
        </Link>
        , and your next one will.
      </>
    );
  }
  if (seat.endedAsGuest) {
    return "You finished this game as a guest, so it is on no board. Your next one can be.";
  }
  if (!viewer.sharing) {
    return (
      <>
        Your games are off the boards. <Link to="/settings">Turn sharing on</Link> to take your
        place.
      </>
    );
  }
  return <OnTheBoard game={game} seat={seat} />;
}

/** What the viewer's own finished game means for the boards. */
export function Place(props: Props) {
  return (
    <Note picture={<Icon name="cup" />}>
      <Standing {...props} />
    </Note>
  );
}
