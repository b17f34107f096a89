import type { Award, ExtraBonus, Joker, Variant } from "@tixy/rules";
import paper from "../design/paper.module.css";
import { resultLabel } from "../wording.ts";
import styles from "./HowToPlay.module.css";

function JokerRule({ joker: { name, rule, steps } }: { joker: Joker }) {
  return (
    <section className={paper.card}>
      <h2>{name}</h2>
      <p>{rule}</p>
      <ol className={styles.points}>
        {steps.map((step, index) => (
          <li key={step}>
            <b className={styles.badge} aria-hidden="true">
              {index + 1}
            </b>
            <p>{step}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function ExtraBonusRule({ bonus: { name, rule } }: { bonus: ExtraBonus }) {
  return (
    <section className={paper.card}>
      <h2>{name}</h2>
      <p>{rule}</p>
    </section>
  );
}

function Awards({ title, awards }: { title: string; awards: readonly Award[] }) {
  return (
    <section className={paper.card}>
      <h2>{title}</h2>
      <p className={styles.note}>
        Your result is what you earn here, and the boxes only serve to earn it. A penalty is pending
        until its last box is filled.
      </p>
      <ul>
        {awards.map(({ label, rule }) => (
          <li key={label} className={styles.row}>
            <h3>{label}</h3>
            <div>{rule}</div>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Whatever a variant has besides its boxes. */
export function SpecialRules({ variant }: { variant: Variant }) {
  const { joker, extraBonus, awards } = variant;
  return (
    <>
      {joker && <JokerRule joker={joker} />}
      {extraBonus && <ExtraBonusRule bonus={extraBonus} />}
      {awards && <Awards title={resultLabel(variant)} awards={awards} />}
    </>
  );
}
