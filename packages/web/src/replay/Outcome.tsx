import { Link } from "@tanstack/react-router";
import { winsRePlay } from "@tixy/rules";
import { useMemo } from "react";
import { LineChart } from "../charts/LineChart.tsx";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import paper from "../design/paper.module.css";
import type { GameRecordFragment } from "../generated/api.ts";
import { BADGES } from "../pips/badges.ts";
import { Medal } from "../pips/Medal.tsx";
import { counted, figure } from "../wording.ts";
import { totalsByTurn } from "./race.ts";

interface Props {
  game: GameRecordFragment;
  original: GameRecordFragment;
}

function useRace({ game, original }: Props) {
  return useMemo(
    () => ({ now: totalsByTurn(game), before: totalsByTurn(original) }),
    [game, original],
  );
}

/** How a finished Re-Play ended against its original. */
export function Outcome(props: Props) {
  const { now, before } = useRace(props);
  const toBeat = before.at(-1) ?? 0;
  const total = now.at(-1) ?? 0;
  const lead = total - toBeat;
  const original = (
    <Link to="/games/$id" params={{ id: props.original.id }}>
      the original’s {figure(toBeat)}
    </Link>
  );
  if (winsRePlay(total, toBeat)) {
    return (
      <Note picture={<Medal kind="RE_PLAY_WINNER" />}>
        You beat {original} by {counted(lead, "point")}. The <b>{BADGES.RE_PLAY_WINNER.name}</b>{" "}
        badge is yours.
      </Note>
    );
  }
  return (
    <Note picture={<Icon name="again" />}>
      {lead === 0 ? "Level with" : `${counted(-lead, "point")} short of`} {original}. A higher total
      wins the badge.
    </Note>
  );
}

export function Race(props: Props) {
  const { now, before } = useRace(props);
  if (now.length === 0) return null;
  return (
    <section className={paper.card}>
      <h2>Turn by turn</h2>
      <LineChart
        label="Both totals"
        along={{ name: "After", places: before.map((_, turn) => `Turn ${turn + 1}`) }}
        line={{ name: "Re-Play", values: now }}
        against={{ name: "Original", values: before }}
      />
    </section>
  );
}
