import { dayOf } from "@tixy/rules";
import { useEffect, useMemo } from "react";
import { useToday } from "../daily/today.ts";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import type { GameResultFragment } from "../generated/api.ts";
import { fingerprintSeen } from "../play/fingerprints.ts";
import { HexFigure } from "../play/HexFigure.tsx";
import { counted, dayEnd } from "../wording.ts";
import styles from "./Results.module.css";
import { verdictOn } from "./verdict.ts";

interface Props {
  game: GameResultFragment;
  /** The seed can be had now. */
  onDayClosed(): void;
}

function NotYet({ game, fingerprint, onDayClosed }: Props & { fingerprint: string }) {
  const { today } = useToday();
  const closed = today !== undefined && today.date > dayOf(new Date(game.startedAt));
  useEffect(() => {
    if (closed) onDayClosed();
  }, [closed, onDayClosed]);

  return (
    <section className={paper.card}>
      <h2 className={styles.verdict}>
        <Icon name="clock" />
        Dice not verified yet
      </h2>
      <p className={paper.aside}>
        Others are still playing these dice, so the seed stays secret until {dayEnd()}. Then your
        browser checks every roll here.
      </p>
      <HexFigure label="Fingerprint (SHA-256 of the seed)" hex={fingerprint} />
    </section>
  );
}

export function Verification({ game, onDayClosed }: Props) {
  const seen = fingerprintSeen(game.id);
  const fingerprint = seen ?? game.seedHash;
  const verdict = useMemo(() => verdictOn(game, fingerprint), [game, fingerprint]);
  if (!game.seed) return <NotYet game={game} fingerprint={fingerprint} onDayClosed={onDayClosed} />;

  return (
    <section className={paper.card}>
      <h2 className={styles.verdict} data-fair={verdict.fair}>
        <Icon name={verdict.fair ? "shield" : "warning"} />
        {verdict.fair ? "Dice verified" : "These dice do not check out"}
      </h2>
      {verdict.fair ? (
        <p className={paper.aside}>
          Your browser threw {counted(verdict.rolls, "roll")} again from the seed, and got the same
          dice and {game.seats.length > 1 ? `totals for all ${game.seats.length} seats` : "total"}.{" "}
          {seen
            ? "The seed matches the fingerprint that it noted during the game, so no roll was changed after that."
            : "It did not see this game being played, so it has only the site’s word that the fingerprint was there from the start."}
        </p>
      ) : (
        <p className={paper.problem}>{verdict.problem}</p>
      )}
      <HexFigure label="Seed" hex={game.seed} />
      <HexFigure label="Fingerprint (SHA-256 of the seed)" hex={fingerprint} />
    </section>
  );
}
