import { Link } from "@tanstack/react-router";
import { ROLLS_PER_TURN, VARIANTS, type Variant, whyNotChoose } from "@tixy/rules";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { FlatDie } from "../dice/FlatDie.tsx";
import { LatestRunningGameDocument } from "../generated/api.ts";
import { slugOf } from "../variant-name.ts";
import { counted, figure } from "../wording.ts";
import styles from "./Actions.module.css";
import { isPassedOn, keptWords } from "./team-prompt.ts";
import { type Turn, turnNumber } from "./turn.ts";

/** Beside the first Roll: the game that was left running, or else the rules. */
function OtherWayIn({ variant }: { variant: Variant }) {
  const [{ data }] = useQuery({ query: LatestRunningGameDocument });
  const game = data?.me?.games?.nodes[0];
  if (!game?.mySeat) {
    return (
      <Link
        to="/how-to-play/{-$variant}"
        params={{ variant: slugOf(variant) }}
        className={button.quiet}
      >
        Learn {variant.name}
      </Link>
    );
  }
  const running = VARIANTS[game.variant];
  return (
    <Link to="/games/$id" params={{ id: game.id }} className={button.ivory}>
      <span>
        Resume{" "}
        <small>
          {running.name}, turn {turnNumber(running, game.mySeat.filled.length)}
        </small>
      </span>
    </Link>
  );
}

interface Props {
  turn: Turn;
  started: boolean;
  busy: boolean;
  /** For a team's keeper, it passes their choice on. */
  onRoll(): void;
  onScore(): void;
  children: ReactNode;
}

/** Roll and Score never trade places, so a double click on one cannot land on the other. */
export function Actions({ turn, started, busy, onRoll, onScore, children }: Props) {
  const { variant, position, call, offer, noRoll } = turn;
  const rollsLeft = ROLLS_PER_TURN - position.rollsUsed;
  const keeps = turn.part === "keeper";
  const choosing = keeps && !whyNotChoose(variant, position, turn.keep);
  const barred = keeps ? !choosing || isPassedOn(turn) : noRoll !== null;
  const keepLabel = choosing ? `Keep ${keptWords(turn)}` : "Keep";
  return (
    <div className={styles.actions} data-large={variant.forChildren}>
      <button
        type="button"
        className={barred ? button.quiet : button.brass}
        aria-disabled={busy || barred}
        data-foremost
        onClick={onRoll}
      >
        {variant.forChildren && <FlatDie face={5} />}
        {keeps ? keepLabel : call ? "Call and roll" : "Roll"}
        <span className={styles.rolls} role="img" aria-label={`${counted(rollsLeft, "roll")} left`}>
          {[...Array(ROLLS_PER_TURN).keys()].map((roll) => (
            <i key={roll} data-left={roll < rollsLeft} />
          ))}
        </span>
      </button>
      {started ? (
        <button
          type="button"
          className={offer ? button.ivory : button.quiet}
          aria-disabled={busy || !offer}
          onClick={onScore}
        >
          {variant.forChildren && <Icon name="check" size="1em" />}
          Score{offer && ` ${figure(offer.points)}`}
          {call && " now"}
        </button>
      ) : (
        <OtherWayIn variant={variant} />
      )}
      {children}
    </div>
  );
}
