import { Link } from "@tanstack/react-router";
import type { Hand, Variant } from "@tixy/rules";
import paper from "../design/paper.module.css";
import { FlatHand } from "../dice/FlatDie.tsx";
import type { DecisionFragment } from "../generated/api.ts";
import { adviceName, roundedFor, worthIn } from "../hints/advice.ts";
import styles from "./Review.module.css";

interface Props {
  id: string;
  variant: Variant;
  decisions: readonly DecisionFragment[];
}

export function Decisions({ id, variant, decisions }: Props) {
  const costly = decisions.filter(({ cost }) => roundedFor(variant, cost) > 0);
  return (
    <section className={paper.card}>
      <h2>Costliest decisions</h2>
      {costly.length === 0 && <p>There are none. Every move was as good as the engine’s.</p>}
      <ol className={styles.decisions}>
        {costly.map(({ turn, rollsUsed: roll, dice, played, better, cost }) => (
          <li key={`${turn} ${roll}`}>
            <div>
              <FlatHand hand={dice as Hand} />
              <Link to="/games/$id/moves" params={{ id }} search={{ turn, roll }}>
                Turn {turn}, roll {roll}
              </Link>
              <b>{worthIn(variant, -cost)}</b>
            </div>
            <p>You chose to {adviceName(variant, dice, played)}.</p>
            {better && (
              <p>
                Better: <strong>{adviceName(variant, dice, better)}</strong>.
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
