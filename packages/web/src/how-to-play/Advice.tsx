import type { Variant, VariantId } from "@tixy/rules";
import { adviceFor, type Fraction, writeChance } from "@tixy/rules/advice";
import paper from "../design/paper.module.css";
import styles from "./HowToPlay.module.css";

function Chance({ of }: { of: Fraction }) {
  return <td style={{ "--part": of.numerator / of.denominator }}>{writeChance(of)}</td>;
}

export function Advice({ variant }: { variant: Variant<VariantId> }) {
  const { tips, odds } = adviceFor(variant.id);
  return (
    <>
      <section className={paper.card}>
        <h2>Tips</h2>
        <ul>
          {tips.map(({ title, text }) => (
            <li key={title} className={styles.row}>
              <div>
                <h3>{title}</h3>
                <p>{text}</p>
              </div>
            </li>
          ))}
        </ul>
      </section>
      <section className={paper.card}>
        <h2>Odds</h2>
        <table className={styles.odds} aria-label="Odds">
          <thead>
            <tr>
              <th scope="col">Hand</th>
              <th scope="col">First roll</th>
              <th scope="col">Whole turn</th>
            </tr>
          </thead>
          <tbody>
            {odds.map(({ label, firstRoll, wholeTurn }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <Chance of={firstRoll} />
                <Chance of={wholeTurn} />
              </tr>
            ))}
          </tbody>
        </table>
        <p className={paper.aside}>
          The whole turn is that of a player who wants this hand only, and always keeps the best
          dice for it.
        </p>
      </section>
    </>
  );
}
