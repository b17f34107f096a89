import type { Box, Card, Variant } from "@tixy/rules";
import type { ReactNode } from "react";
import { figure } from "../wording.ts";
import styles from "./Pad.module.css";
import { PicturePad } from "./PicturePad.tsx";
import { RuledPad } from "./RuledPad.tsx";

export interface PadProps {
  variant: Variant;
  card: Card;
  /** The result that goes with this card. */
  total: number;
  /** What stands in a box while the game is on. A pad that is only read shows the points. */
  renderBox?(box: Box): ReactNode;
}

/** The scorecard of any variant. It takes the height of its parent. */
export function Pad({ renderBox, ...pad }: PadProps) {
  const written = ({ id }: Box) => {
    const points = pad.card.get(id);
    return points !== undefined && <span className={styles.written}>{figure(points)}</span>;
  };
  const Kind = pad.variant.forChildren ? PicturePad : RuledPad;
  return <Kind {...pad} renderBox={renderBox ?? written} />;
}
