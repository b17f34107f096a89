import { FACES, sum } from "@tixy/rules";
import { AsTable } from "../charts/AsTable.tsx";
import paper from "../design/paper.module.css";
import { FlatDie } from "../dice/FlatDie.tsx";
import { counted, figure, signed } from "../wording.ts";
import { type Evenness, evennessOf } from "./evenness.ts";
import styles from "./Profile.module.css";

const VERDICTS: Record<Evenness, [verdict: string, why: string]> = {
  "too few": ["Too few dice to tell.", "One finished game is enough."],
  ordinary: ["The difference is ordinary.", "Fair dice stray about this far all the time."],
  uncommon: [
    "The difference is larger than usual.",
    "Fair dice stray this far for up to one player in twenty.",
  ],
  rare: [
    "The difference is not ordinary.",
    "Fair dice stray this far for at most one player in a thousand. Each game’s results screen checks its rolls.",
  ],
};

export function FacesThrown({ counts }: { counts: readonly number[] }) {
  const fair = Math.round(sum(counts) / FACES.length);
  const tallest = Math.max(1, ...counts);
  const [verdict, why] = VERDICTS[evennessOf(counts)];
  const faces = FACES.map((face) => ({ face, thrown: counts[face - 1] ?? 0 }));
  return (
    <section className={paper.card}>
      <h2>Faces thrown</h2>
      <div className={styles.faces} style={{ "--fair": fair / tallest }} aria-hidden="true">
        {faces.map(({ face, thrown }) => (
          <div key={face}>
            <b>{figure(thrown)}</b>
            <i style={{ "--part": thrown / tallest }} />
            <FlatDie face={face} />
          </div>
        ))}
      </div>
      <p className={paper.aside}>
        <b className={styles.verdict}>{verdict}</b> {why} The dashed line is an even share of{" "}
        {counted(sum(counts), "die", "dice")}: about {figure(fair)} for each face.
      </p>
      <AsTable
        label="Faces thrown"
        heads={["Face", "Thrown", "Against fair dice"]}
        rows={faces.map(({ face, thrown }) => [
          figure(face),
          figure(thrown),
          signed(thrown - fair),
        ])}
      />
    </section>
  );
}
