import { dayOf } from "@tixy/rules";
import { useCallback } from "react";
import { useViewer } from "../account/viewer.ts";
import { useAside } from "../api/aside.ts";
import { ask } from "../api/client.ts";
import { useToday } from "../daily/today.ts";
import { Icon } from "../design/Icon.tsx";
import { FlatHand } from "../dice/FlatDie.tsx";
import { OriginalDocument } from "../generated/api.ts";
import { LATE_DAILY } from "../pips/causes.ts";
import type { LuckyDie } from "../pips/lucky-die.ts";
import { totalsByTurn } from "../replay/race.ts";
import { figure } from "../wording.ts";
import type { Game } from "./dealer.ts";
import styles from "./Stakes.module.css";
import { pairNames } from "./team-prompt.ts";
import type { Turn } from "./turn.ts";

function Lucky({ lucky: { face, box } }: { lucky: LuckyDie }) {
  const hasAccount = useViewer()?.guest === false;
  return (
    <p>
      <b>Lucky Die</b> <FlatHand hand={[face]} /> in {box.column.name} · {box.row.name}
      <span className={styles.more}>: a pip for each{!hasAccount && ", with an account"}</span>
    </p>
  );
}

function ScoreToBeat({ game }: { game: Game }) {
  const { today } = useToday();
  if (!today) return null;
  if (today.date > dayOf(new Date(game.startedAt))) {
    return (
      <p>
        <Icon name="clock" size="1.1em" /> {LATE_DAILY}
      </p>
    );
  }
  const { scoreToBeat } = today;
  return (
    <p>
      Daily Challenge ·{" "}
      {typeof scoreToBeat === "number" ? (
        <>
          score to beat <b>{figure(scoreToBeat)}</b>
        </>
      ) : (
        "be the first to finish"
      )}
    </p>
  );
}

function AgainstOriginal({ game: { id, mySeat } }: { game: Game }) {
  const totals = useAside(
    useCallback(async () => {
      const original = (await ask(OriginalDocument, { id })).game?.original;
      return original && totalsByTurn(original);
    }, [id]),
  );
  if (!totals || !mySeat) return null;
  const final = figure(totals.at(-1) ?? 0);
  const soFar = totals[mySeat.filled.length - 1];
  if (soFar === undefined) {
    return (
      <p>
        Re-Play · the same dice, and <b>{final}</b> to beat
      </p>
    );
  }
  const lead = mySeat.total - soFar;
  return (
    <p>
      <b>{lead === 0 ? "Level" : `${figure(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`}</b> ·
      original: {figure(soFar)} by now, {final} in the end
    </p>
  );
}

function Pair({ turn }: { turn: Turn }) {
  const { roller, keeper } = pairNames(turn);
  return (
    <p>
      Team game · <b>{roller}</b> rolls and scores, <b>{keeper}</b> keeps
    </p>
  );
}

interface Props {
  /** The turn of a team at one device. */
  pairTurn: Turn | undefined;
  game: Game | null | undefined;
  lucky: LuckyDie | undefined;
}

/** What this game is played for, in one line. Its room is kept, so the pad never jumps. */
export function Stakes({ game, lucky, pairTurn }: Props) {
  return (
    <div className={styles.stakes} role="status" aria-label="At stake">
      {game?.mode === "DAILY" && <ScoreToBeat game={game} />}
      {game?.mode === "RE_PLAY" && <AgainstOriginal game={game} />}
      {game?.mode === "PRACTICE" && (
        <p>
          <b>Practice</b> · hints are on, and it counts for nothing
        </p>
      )}
      {pairTurn && <Pair turn={pairTurn} />}
      {lucky && <Lucky lucky={lucky} />}
    </div>
  );
}
