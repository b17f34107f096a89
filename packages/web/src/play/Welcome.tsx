import type { Variant, VariantId } from "@tixy/rules";
import { useState } from "react";
import { Icon } from "../design/Icon.tsx";
import { GAMES, gameName } from "../variant-name.ts";
import { GameShelf } from "./GameShelf.tsx";
import styles from "./Welcome.module.css";

interface Props {
  variant: Variant<VariantId>;
  teams: boolean;
  /** Whether another game may be chosen. */
  choosable: boolean;
}

export function Welcome({ variant, teams, choosable }: Props) {
  const [choosing, setChoosing] = useState(false);
  return (
    <div className={styles.welcome}>
      <div className={styles.greeting}>
        <h1>The table is set.</h1>
        <p>No account needed, and every roll can be verified.</p>
      </div>
      {choosable && (
        <button
          type="button"
          className={styles.choose}
          aria-haspopup="dialog"
          onClick={() => setChoosing(true)}
        >
          <b>{gameName({ variant: variant.id, teams })}</b> {GAMES.length - 1} more games
          <Icon name="forward" size="1em" />
        </button>
      )}
      {choosing && (
        <GameShelf chosen={{ variant: variant.id, teams }} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}
