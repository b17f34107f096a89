import type { AwardTally } from "@tixy/rules";
import { figure } from "../wording.ts";
import styles from "./AwardCells.module.css";
import { Towards } from "./SectionSums.tsx";

function Points({ award: { points, prize, pending, complete } }: { award: AwardTally }) {
  if (pending) return <small>pending</small>;
  return (
    <>
      <b data-earned={points > 0}>{figure(points)}</b>
      {!complete && prize > points && <small> of {prize}</small>}
    </>
  );
}

/** The end of a line on a pad that is played for points: how far it has come, and what it earns. */
export function AwardCells({ award }: { award: AwardTally | undefined }) {
  if (!award) return <td colSpan={2} />;
  return (
    <>
      <td className={styles.goal} title={award.rule}>
        <Towards reached={award.reached} goal={award.goal} />
      </td>
      <td className={styles.points}>
        <Points award={award} />
      </td>
    </>
  );
}
