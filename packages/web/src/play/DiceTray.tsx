import { FACES, type Hand } from "@tixy/rules";
import { Die } from "../dice/Die.tsx";
import styles from "./DiceTray.module.css";
import type { SittingState } from "./mirror.ts";
import type { Turn } from "./turn.ts";

interface Props {
  turn: Turn;
  lying: Hand;
  throwing: SittingState["throwing"];
  /** Left out where the dice are only looked at. */
  onTap?(at: number): void;
}

/** Looks like chance, and is the same after a reload. */
const skewOf = (face: number, at: number) => ((face * 7 + at * 11) % 19) - 9;

export function DiceTray({ turn: { variant, position, keep }, lying, throwing, onTap }: Props) {
  const rolled = position.rollsUsed > 0;
  const hand = lying.length > 0 ? lying : FACES.slice(0, variant.dice);
  return (
    <fieldset
      className={styles.tray}
      aria-label="Dice"
      disabled={!onTap}
      aria-busy={throwing !== null}
      data-spent={!rolled && !throwing && position.card.size > 0}
      data-large={variant.forChildren}
      style={{ "--dice": variant.dice }}
    >
      <div className={styles.dice}>
        {[...hand.entries()].map(([at, face]) => {
          const kept = keep.includes(at);
          return (
            <button
              key={at}
              type="button"
              className={styles.place}
              aria-label={`Die ${at + 1}: ${rolled ? position.dice[at] : "not rolled"}`}
              aria-pressed={kept}
              onClick={() => onTap?.(at)}
            >
              <Die
                face={face}
                flying={throwing === "flying" && !kept}
                skew={kept ? 0 : skewOf(face, at)}
                bright={variant.forChildren}
              />
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
