import { Link } from "@tanstack/react-router";
import type { Variant } from "@tixy/rules";
import { Dialog } from "../design/Dialog.tsx";
import { FlatDie } from "../dice/FlatDie.tsx";
import { ALL_VARIANTS } from "../variant-name.ts";
import styles from "./GameShelf.module.css";

/** The lid of a game's box: its dice, on a colour of its own. */
function Lid({ variant, place }: { variant: Variant; place: number }) {
  const hand = variant.rows.at(-1 - (place % variant.rows.length))?.example ?? [];
  return (
    <span className={styles.lid} style={{ "--hue": 30 + (360 * place) / ALL_VARIANTS.length }}>
      {[...hand.entries()].map(([at, face]) => (
        <FlatDie key={at} face={face} bright={variant.forChildren} />
      ))}
    </span>
  );
}

export function GameShelf({ chosen, onClose }: { chosen: Variant; onClose(): void }) {
  return (
    <Dialog title="Choose a game" onClose={onClose}>
      <ul className={styles.shelf}>
        {ALL_VARIANTS.map((variant, place) => (
          <li key={variant.id}>
            <Link
              to="/"
              search={{ variant: variant.id }}
              aria-current={variant === chosen}
              onClick={onClose}
            >
              <Lid variant={variant} place={place} />
              <span className={styles.words}>
                <b>{variant.name}</b> <small>{variant.boxes.size} turns</small>{" "}
                <span>{variant.summary}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
