import type { ReactNode } from "react";
import { Board } from "../boards/Board.tsx";
import { nearestBoard } from "../boards/choice.ts";
import { Figures } from "../design/Figures.tsx";
import { Leaf } from "../design/Leaf.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import type { DayFragment } from "../generated/api.ts";
import { dayName, figure } from "../wording.ts";
import styles from "./Daily.module.css";
import { PastDays } from "./PastDays.tsx";

interface Props {
  daily: DayFragment;
  /** Only today has one. */
  countdown?: ReactNode;
  children: ReactNode;
}

/** One day's challenge with its board, open or closed. */
export function DaySheet({ daily: { date, scoreToBeat, players }, countdown, children }: Props) {
  const isSet = typeof scoreToBeat === "number";
  return (
    <div className={spread.spread}>
      <section className={paper.card}>
        <div className={styles.head}>
          <Leaf day={date} />
          <h2>
            {dayName(date, { weekday: "long" })} <span className="spoken">{dayName(date)}</span>
          </h2>
          {countdown}
        </div>
        <Figures
          headline={isSet}
          figures={{
            [countdown ? "Score to beat" : "Winning score"]: isSet
              ? figure(scoreToBeat)
              : countdown
                ? "None yet"
                : "None",
            Players: figure(players),
          }}
        />
        {children}
      </section>
      <section className={paper.card}>
        <h2>{countdown ? "Today’s board" : "The day’s board"}</h2>
        {/* Each new finisher makes the board out of date. */}
        <Board key={players} choice={nearestBoard({ kind: "DAILY", on: date })} over={!countdown} />
      </section>
      <PastDays />
    </div>
  );
}
