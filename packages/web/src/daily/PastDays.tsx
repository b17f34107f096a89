import { Link } from "@tanstack/react-router";
import type { Day } from "@tixy/rules";
import { usePages } from "../api/pages.ts";
import { Icon } from "../design/Icon.tsx";
import { Leaf } from "../design/Leaf.tsx";
import { ListEnd } from "../design/ListEnd.tsx";
import paper from "../design/paper.module.css";
import { type AttemptFragment, PastDaysDocument } from "../generated/api.ts";
import { counted, dayName, figure } from "../wording.ts";
import styles from "./Daily.module.css";
import { flawOf } from "./MyAttempt.tsx";

function Mine({ game, day }: { game: AttemptFragment; day: Day }) {
  return (
    <span className={styles.mine}>
      <small>{game.finished ? (flawOf(game, day) ?? "You") : "unfinished"}</small>{" "}
      {figure(game.mySeat?.total ?? 0)}
    </span>
  );
}

export function PastDays() {
  const list = usePages(PastDaysDocument, {}, ({ pastDailies }) => pastDailies);
  return (
    <section className={paper.card}>
      <h2>Past days</h2>
      {list.first?.nodes.length === 0 && (
        <p className={paper.aside}>Each day is kept here once it ends, with its board and seed.</p>
      )}
      <ul className={styles.days}>
        {list.nodes.map(({ date, scoreToBeat, players, myGame }) => (
          <li key={date}>
            <Link to="/daily/$date" params={{ date }}>
              <Leaf day={date} />
              <span className={styles.about}>
                {dayName(date, { weekday: "long" })} <span className="spoken">{dayName(date)}</span>
                <small>
                  {typeof scoreToBeat === "number"
                    ? `Best ${figure(scoreToBeat)} · ${counted(players, "player")}`
                    : "Nobody finished"}
                </small>
              </span>
              {myGame && <Mine game={myGame} day={date} />}
              <Icon name="forward" size="1em" />
            </Link>
          </li>
        ))}
      </ul>
      <ListEnd paging={list} />
    </section>
  );
}
