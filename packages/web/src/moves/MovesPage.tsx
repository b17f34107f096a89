import { Link, Navigate, useParams, useSearch } from "@tanstack/react-router";
import { useMemo, useState } from "react";
import { useQuery } from "urql";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { MovesDocument, type MovesQuery } from "../generated/api.ts";
import { DiceTray } from "../play/DiceTray.tsx";
import { useKeyDown } from "../play/keys.ts";
import { NoSuchGame, SettingTheTable } from "../play/NoGame.tsx";
import prompt from "../play/PromptLine.module.css";
import { Scoreboard } from "../play/Scoreboard.tsx";
import layout from "../play/Table.module.css";
import { positionOf, turnOf } from "../play/turn.ts";
import { SeatPad } from "../seats/SeatPad.tsx";
import { SeatStrip } from "../seats/SeatStrip.tsx";
import { Crash } from "../shell/DeadEnds.tsx";
import { Title } from "../shell/Title.tsx";
import { captionOf } from "./caption.ts";
import styles from "./Moves.module.css";
import { stepsOf } from "./record.ts";
import { seatAfter } from "./seat-after.ts";

/** One seat's moves at a time. Turning to another seat stays in the same turn. */
function Moves({ game }: { game: NonNullable<MovesQuery["game"]> }) {
  const { id, seats, mySeat } = game;
  const everyStep = useMemo(() => stepsOf(game), [game]);
  const stepsAt = (seatId: string | undefined) =>
    everyStep.filter(({ seat }) => seats[seat]?.id === seatId);
  const [shownId, setShownId] = useState(mySeat?.id ?? seats[0]?.id);
  const steps = stepsAt(shownId);
  const opening = useSearch({ from: "/games/$id/moves" });
  const [at, setAt] = useState(() => {
    const rolls = [...steps.entries()].filter(
      ([, { turn, move }]) => turn === opening.turn && move.type === "roll",
    );
    return rolls[(opening.roll ?? 1) - 1]?.[0] ?? 0;
  });
  const last = steps.length - 1;
  const goTo = (wanted: number) => setAt(Math.max(0, Math.min(last, wanted)));
  const step = steps[at];

  useKeyDown((key) => {
    const turn = step?.turn ?? 1;
    const targets: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      PageUp: steps.findIndex((other) => other.turn >= turn - 1),
      PageDown: steps.findLastIndex((other) => other.turn <= turn) + 1,
      Home: 0,
      End: last,
    };
    const target = targets[key];
    if (target !== undefined) goTo(target);
    return target !== undefined;
  });

  if (!step) return null;
  const { variant } = step.table;
  const seat = seatAfter(step);
  const turn = turnOf(variant, positionOf(seat, null), { keep: seat.kept, pick: null });
  const showSeat = (seatId: string) => {
    const theirs = stepsAt(seatId);
    const inTurn = theirs.findIndex((other) => other.turn === step.turn);
    setShownId(seatId);
    setAt(inTurn < 0 ? theirs.length - 1 : inTurn);
  };
  const stepper = (label: string, icon: "back" | "forward", to: number) => (
    <button
      type="button"
      className={button.brass}
      aria-label={label}
      aria-disabled={!steps[to]}
      onClick={() => goTo(to)}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <main className={layout.table}>
      <Title>Move by move · Tixy</Title>
      <div className={layout.head}>
        <Scoreboard variant={variant} turn={step.turn} total={seat.total}>
          <Link
            to="/games/$id"
            params={{ id }}
            activeOptions={{ exact: true }}
            className={button.icon}
            aria-label="Back to the results"
          >
            <Icon name="close" />
          </Link>
        </Scoreboard>
      </div>
      {seats.length > 1 && (
        <SeatStrip seats={seats} mineId={mySeat?.id} shownId={shownId} onShow={showSeat} />
      )}
      <div className={layout.pad}>
        <SeatPad variant={variant} seat={seat} />
      </div>
      <div className={layout.hand}>
        <DiceTray turn={turn} lying={step.dice} throwing={null} />
        <p className={prompt.line} role="status" aria-label="This move">
          {captionOf(step)}
        </p>
        <div className={styles.controls}>
          {stepper("Previous move", "back", at - 1)}
          <input
            type="range"
            max={last}
            value={at}
            aria-label="Move"
            aria-valuetext={`Move ${at + 1} of ${steps.length}, in turn ${step.turn}`}
            style={{ "--part": last && at / last }}
            onChange={({ target }) => goTo(target.valueAsNumber)}
          />
          {stepper("Next move", "forward", at + 1)}
        </div>
        <p className={`${layout.keys} ${styles.keys}`}>
          ← and → step by move, Page Up and Page Down by turn.
        </p>
      </div>
    </main>
  );
}

export function MovesPage() {
  const { id } = useParams({ from: "/games/$id/moves" });
  const [{ data, error }, askAgain] = useQuery({ query: MovesDocument, variables: { id } });
  const game = data?.game;
  if (!game && error) return <Crash error={error} onRetry={() => askAgain()} />;
  if (!data) return <SettingTheTable />;
  if (!game) return <NoSuchGame />;
  if (!game.finished) return <Navigate to="/games/$id" params={{ id }} replace />;
  return <Moves key={id} game={game} />;
}
