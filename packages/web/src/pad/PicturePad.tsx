import { FACES, type Face, type Row, type Variant } from "@tixy/rules";
import { Icon } from "../design/Icon.tsx";
import { FlatDie } from "../dice/FlatDie.tsx";
import { figure } from "../wording.ts";
import { faceOf, PICTURES_ACROSS } from "./layout.ts";
import type { PadProps } from "./Pad.tsx";
import styles from "./PicturePad.module.css";

/** The die that a row collects, or else a heap of dice that shows what it takes. */
function Picture({ variant, row }: { variant: Variant; row: Row }) {
  const face = faceOf(variant, row);
  const takesAnyHand = row.score(FACES.slice(0, variant.dice), { rollsUsed: 1, card: new Map() });
  const heap = takesAnyHand ? FACES.slice(2) : row.example;
  return (
    <span className={styles.picture} data-heap={!face}>
      {[...(face ? [face] : heap).entries()].map(([at, shown]) => (
        <FlatDie key={at} face={shown} bright />
      ))}
    </span>
  );
}

/** The dice that made a score, for a child who counts before it reads figures. */
function Collected({ face, points }: { face: Face; points: number }) {
  return (
    <span className={styles.collected}>
      {[...Array(points / face).keys()].map((at) => (
        <FlatDie key={at} face={face} bright />
      ))}
    </span>
  );
}

/** A pad that needs no reading: each row of the table is laid out as a large picture. */
export function PicturePad({ variant, card, total, renderBox }: Required<PadProps>) {
  return (
    <section className={styles.pad} aria-label="Score pad" style={{ "--across": PICTURES_ACROSS }}>
      <table aria-label={variant.name}>
        <tbody>
          {[...variant.boxes.values()].map((box) => {
            const [face, points] = [faceOf(variant, box.row), card.get(box.id)];
            return (
              <tr key={box.id} className={styles.tile} data-filled={points !== undefined}>
                <th scope="row">
                  <Picture variant={variant} row={box.row} />
                  <span className={styles.name}>{box.row.name}</span>
                </th>
                <td>
                  <div className={styles.score}>{renderBox(box)}</div>
                  {face && points !== undefined && <Collected face={face} points={points} />}
                </td>
              </tr>
            );
          })}
          <tr className={styles.total}>
            <th scope="row">
              <Icon name="cup" size="1em" />
              <span className="spoken">Total</span>
            </th>
            <td>{figure(total)}</td>
          </tr>
        </tbody>
      </table>
    </section>
  );
}
