import { Link } from "@tanstack/react-router";
import { sum } from "@tixy/rules";
import { usePages } from "../api/pages.ts";
import { Leaf } from "../design/Leaf.tsx";
import { ListEnd } from "../design/ListEnd.tsx";
import { Notice } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { type AwardFragment, PipActivityDocument } from "../generated/api.ts";
import { dayName, signed } from "../wording.ts";
import { CAUSE_NAMES } from "./causes.ts";
import styles from "./Pips.module.css";

function Line({ award: { cause, amount, gameId, reason } }: { award: AwardFragment }) {
  return (
    <li>
      <span>
        {gameId ? (
          <Link to="/games/$id" params={{ id: gameId }}>
            {CAUSE_NAMES[cause]}
          </Link>
        ) : (
          CAUSE_NAMES[cause]
        )}
        {reason && <small>{reason}</small>}
      </span>
      <span>{signed(amount)}</span>
    </li>
  );
}

export function Ledger() {
  const list = usePages(PipActivityDocument, {}, ({ me }) => me?.pips?.activity);
  const days = [...new Set(list.nodes.map(({ day }) => day))];
  return (
    <section className={paper.card}>
      <h2>Day by day</h2>
      {list.first && days.length === 0 && (
        <Notice title="No pips yet">
          <p>Finish a game of Tixy, and your first lands here.</p>
        </Notice>
      )}
      {days.map((day) => {
        const awards = list.nodes.filter((award) => award.day === day);
        // The next page may hold more of the last day, whose sum would then be wrong.
        const whole = day !== days.at(-1) || !list.more;
        return (
          <div key={day} className={styles.day}>
            <Leaf day={day} />
            <div>
              <h3>
                {dayName(day, { weekday: "long" })} <span className="spoken">{dayName(day)}</span>
                {whole && <b>{signed(sum(awards.map(({ amount }) => amount)))}</b>}
              </h3>
              <ul>
                {[...awards.entries()].map(([index, award]) => (
                  <Line key={index} award={award} />
                ))}
              </ul>
            </div>
          </div>
        );
      })}
      <ListEnd paging={list} />
    </section>
  );
}
