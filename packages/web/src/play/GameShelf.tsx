import { Link } from "@tanstack/react-router";
import { VARIANTS, type Variant } from "@tixy/rules";
import { Dialog } from "../design/Dialog.tsx";
import { FlatDie } from "../dice/FlatDie.tsx";
import { GAMES, type GameKind, gameName, gameSummary } from "../variant-name.ts";
import styles from "./GameShelf.module.css";

/** The lid of a game's box: its dice, on a colour of its own. */
function Lid({ variant, place }: { variant: Variant; place: number }) {
  const hand = variant.rows.at(-1 - (place % variant.rows.length))?.example ?? [];
  return (
    <span className={styles.lid} style={{ "--hue": 30 + (360 * place) / GAMES.length }}>
      {[...hand.entries()].map(([at, face]) => (
        <FlatDie key={at} face={face} bright={variant.forChildren} />
      ))}
    </span>
  );
}

export function GameShelf({ chosen, onClose }: { chosen: GameKind; onClose(): void }) {
  return (
    <Dialog title="Choose a game" onClose={onClose}>
      <ul className={styles.shelf}>
        {GAMES.map((game, place) => (
          <li key={gameName(game)}>
            <Link
              to="/"
              search={{ variant: game.variant, teams: game.teams || undefined }}
              activeOptions={{ exact: true }}
              aria-current={gameName(game) === gameName(chosen)}
              onClick={onClose}
            >
              <Lid variant={VARIANTS[game.variant]} place={place} />
              <span className={styles.words}>
                <b>{gameName(game)}</b> <small>{VARIANTS[game.variant].boxes.size} turns</small>{" "}
                <span>{gameSummary(game)}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
