import type { Box } from "@tixy/rules";
import { useRef } from "react";
import { FlatDie } from "../dice/FlatDie.tsx";
import { neighbour } from "../pad/layout.ts";
import { Pad } from "../pad/Pad.tsx";
import type { LuckyDie } from "../pips/lucky-die.ts";
import { useStore } from "../store.ts";
import { boxWorth, figure } from "../wording.ts";
import { useKeyDown } from "./keys.ts";
import styles from "./LivePad.module.css";
import { showsWorth } from "./preferences.ts";
import { type BoxState, stateOf, type Turn } from "./turn.ts";

function describe(state: BoxState, points: string): string {
  const words: Record<BoxState, string> = {
    filled: `filled with ${points}`,
    picked: `picked for ${points}`,
    called: `called, worth ${points}`,
    playable: `playable for ${points}`,
    open: "open",
    shut: "not reached yet",
  };
  return words[state];
}

interface Props {
  turn: Turn;
  total: number;
  lucky: LuckyDie | undefined;
  /** The box that had the focus last. */
  cursor: string;
  onCursor(boxId: string): void;
  onTap(boxId: string): void;
}

/** The pad of a running game. It is one stop for Tab, and the arrow keys move within it. */
export function LivePad({ turn, total, lucky, cursor, onCursor, onTap }: Props) {
  const { variant, position, worth } = turn;
  const buttons = useRef(new Map<string, HTMLElement | null>());
  const plain = useStore(showsWorth) || variant.forChildren;
  const [stop = ""] = variant.boxes.has(cursor)
    ? [cursor]
    : [...worth.keys(), ...variant.boxes.keys()];

  useKeyDown((key) => {
    const next = neighbour(variant, stop, key);
    if (!next) return false;
    const onPad = document.activeElement === buttons.current.get(stop);
    buttons.current.get(onPad ? next : stop)?.focus();
    return true;
  });

  function renderBox({ id, name }: Box) {
    const state = stateOf(turn, id);
    const barred = state === "open" && turn.forced;
    const points = position.card.get(id) ?? worth.get(id);
    const luckyFace = lucky?.box.id === id && lucky.face;
    const luck = luckyFace ? `, the box of Lucky Die ${luckyFace}` : "";
    const status = barred
      ? `barred. ${barred.message}`
      : describe(state, boxWorth(variant, points ?? 0));
    return (
      <button
        ref={(element) => void buttons.current.set(id, element)}
        type="button"
        className={styles.box}
        data-state={barred ? "shut" : state}
        data-plain={plain}
        tabIndex={id === stop ? 0 : -1}
        aria-label={`${name}, ${status}${luck}`}
        onFocus={() => onCursor(id)}
        onClick={() => onTap(id)}
      >
        {luckyFace && (
          <i className={styles.lucky}>
            <FlatDie face={luckyFace} />
          </i>
        )}
        {points !== undefined && <span>{figure(points)}</span>}
      </button>
    );
  }

  return <Pad variant={variant} card={position.card} total={total} renderBox={renderBox} />;
}
