import type { Face } from "@tixy/rules";
import { useLayoutEffect, useRef } from "react";
import { prefersStillness } from "../browser/motion.ts";
import { BRIGHT } from "./colours.ts";
import styles from "./Die.module.css";
import { pipsOf, sidesOf } from "./pips.ts";
import { tumble } from "./tumble.ts";

interface Props {
  face: Face;
  flying: boolean;
  /** How far it lies askew, in degrees. */
  skew: number;
  /** Whether it takes the colour of its face. */
  bright?: boolean | undefined;
}

/** A cube of the size `--die`. Its faces are swapped in mid-air, where no eye can follow. */
export function Die({ face, flying, skew, bright }: Props) {
  const body = useRef<HTMLSpanElement>(null);
  const cube = useRef<HTMLSpanElement>(null);

  // A layout effect, so that the die moves in the same frame as the tap.
  useLayoutEffect(() => {
    if (!flying || !body.current || !cube.current || prefersStillness()) return;
    return tumble(body.current, cube.current);
  }, [flying]);

  return (
    <span className={styles.die} data-flying={flying} style={{ "--skew": `${skew}deg` }}>
      <span ref={body} className={styles.body}>
        <span className={styles.tilt}>
          <span ref={cube} className={styles.cube}>
            {[...sidesOf(face).entries()].map(([side, shown]) => (
              <span
                key={side}
                className={styles.side}
                style={bright ? { "--paint": BRIGHT[flying ? shown : face] } : undefined}
              >
                {pipsOf(shown).map(({ place, x, y }) => (
                  <i key={place} style={{ left: `${x}%`, top: `${y}%` }} />
                ))}
              </span>
            ))}
          </span>
        </span>
      </span>
    </span>
  );
}
