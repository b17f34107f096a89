import { Link } from "@tanstack/react-router";
import { VARIANTS, whyNotAbandon } from "@tixy/rules";
import button from "../design/button.module.css";
import paper from "../design/paper.module.css";
import type { ListedGameFragment } from "../generated/api.ts";
import { turnNumber } from "../play/turn.ts";
import { RePlayButton } from "../replay/RePlayButton.tsx";
import { ReviewLink } from "../review/ReviewLink.tsx";
import { gameName } from "../variant-name.ts";
import { figure, MODE_NAMES, moment } from "../wording.ts";
import styles from "./GameLine.module.css";

export function GameLine({ game, onAbandon }: { game: ListedGameFragment; onAbandon(): void }) {
  const { id, mySeat: seat } = game;
  if (!seat) return null;
  // At a table a seat can end before its game does.
  const finished = seat.status === "FINISHED" || seat.status === "FORFEITED";
  const variant = VARIANTS[game.variant];
  const boxes = variant.boxes.size;
  const abandoned = seat.status === "FORFEITED";

  return (
    <li className={styles.line}>
      <p className={styles.total} style={{ "--part": seat.filled.length / boxes }}>
        <span>
          {figure(seat.total)}
          <span className="spoken"> points</span>
        </span>
      </p>
      <div className={styles.about}>
        <p>
          <b>{gameName(game)}</b> · {MODE_NAMES[game.mode]}
          {game.voided && <b className={paper.problem}> · voided</b>}
          {abandoned && " · abandoned"}
        </p>
        <p className={paper.aside}>
          {!finished && `Turn ${turnNumber(variant, seat.filled.length)} of ${boxes} · `}
          {moment(game.startedAt)}
        </p>
      </div>
      <div className={styles.actions}>
        {finished && <RePlayButton game={game} />}
        <ReviewLink game={game} />
        {/* A table is left at the table, where the price is spelled out. */}
        {!finished && game.mode !== "FRIENDS" && !whyNotAbandon(game.mode) && (
          <button type="button" className={button.quiet} onClick={onAbandon}>
            Abandon
          </button>
        )}
        <Link to="/games/$id" params={{ id }} className={finished ? button.quiet : button.brass}>
          {game.finished ? "Results" : finished ? "Watch" : "Resume"}
        </Link>
      </div>
    </li>
  );
}
