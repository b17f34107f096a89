import { Link, Navigate, useParams } from "@tanstack/react-router";
import { type Box, type Step, seatAt, total } from "@tixy/rules";
import { useMemo, useState } from "react";
import { useQuery } from "urql";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { MovesDocument, type MovesQuery } from "../generated/api.ts";
import { Pad } from "../pad/Pad.tsx";
import { DiceTray } from "../play/DiceTray.tsx";
import { useKeyDown } from "../play/keys.tsx";
import boxes from "../play/LivePad.module.css";
import { NoSuchGame, SettingTheTable } from "../play/NoGame.tsx";
import prompt from "../play/PromptLine.module.css";
import { Scoreboard } from "../play/Scoreboard.tsx";
import layout from "../play/Table.module.css";
import { turnOf } from "../play/turn.ts";
import { SeatStrip } from "../seats/SeatStrip.tsx";
import { Crash } from "../shell/DeadEnds.tsx";
import { Title } from "../shell/Title.tsx";
import { figure } from "../wording.ts";
import { captionOf } from "./caption.ts";
import styles from "./Moves.module.css";
import { stepsOf } from "./record.ts";

function StepPad({ step: { table, seat: index, move } }: { step: Step }) {
  const seat = seatAt(table, index);
  function renderBox({ id }: Box) {
    const points = seat.card.get(id);
    const justScored = move.type === "score" && move.box === id;
    const state = justScored ? "picked" : seat.called === id ? "called" : "open";
    return (
      <span className={boxes.box} data-state={state}>
        {points !== undefined && <span>{figure(points)}</span>}
      </span>
    );
  }
  const { variant } = table;
  return (
    <Pad variant={variant} card={seat.card} total={total(variant, seat)} renderBox={renderBox} />
  );
}

/** One seat's moves at a time. Turning to another seat stays in the same turn. */
function Moves({ game }: { game: NonNullable<MovesQuery["game"]> }) {
  const { id, seats, mySeat } = game;
  const everyStep = useMemo(() => stepsOf(game), [game]);
  const stepsAt = (seatId: string | undefined) =>
    everyStep.filter(({ seat }) => seats[seat]?.id === seatId);
  const [shownId, setShownId] = useState(mySeat?.id ?? seats[0]?.id);
  const steps = stepsAt(shownId);
  const [at, setAt] = useState(0);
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
  const seat = seatAt(step.table, step.seat);
  // A score clears the seat's hand, which stays in sight here as a rolled one.
  const position = {
    ...seat,
    dice: step.dice,
    rollsUsed: Math.min(step.dice.length, 1),
  };
  const turn = turnOf(variant, position, { keep: seat.chosen ?? seat.kept, pick: null });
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
        <Scoreboard variant={variant} turn={step.turn} total={total(variant, seat)}>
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
        <StepPad step={step} />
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
