import { Link } from "@tanstack/react-router";
import { MODES, type Mode } from "@tixy/rules";
import { Icon, type IconName } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import { WaysToEarn } from "../pips/WaysToEarn.tsx";
import { dayEnd, MODE_NAMES } from "../wording.ts";
import styles from "./HowToPlay.module.css";

const WAYS: Record<Mode, { icon: IconName; about: string }> = {
  FREE_PLAY: {
    icon: "cup",
    about: "As many games as you like. With an account, your best stands on the boards.",
  },
  RE_PLAY: {
    icon: "again",
    about: "The dice of one of your Free Play games again. Beat your total to win a badge.",
  },
  DAILY: {
    icon: "flame",
    about: `One game of Tixy a day, with the same dice for everyone. Finish it by ${dayEnd()} for the day’s board and your streak.`,
  },
  FRIENDS: {
    icon: "friends",
    about: "Two to four of you play each turn at the same time, live or over days, with chat.",
  },
  VS_CPU: {
    icon: "cpu",
    about:
      "One to three opponents, each easy, medium or hard. They have their own dice, and see none coming.",
  },
  PRACTICE: {
    icon: "bulb",
    about:
      "The only game with hints: every move, with the total to expect from it. It counts for nothing.",
  },
};

export function WaysToPlay() {
  return (
    <>
      <section className={paper.card}>
        <h2>Ways to play</h2>
        <ul className={styles.points}>
          {MODES.map((mode) => (
            <li key={mode}>
              <span className={styles.badge}>
                <Icon name={WAYS[mode].icon} />
              </span>
              <p>
                <b>{MODE_NAMES[mode]}.</b> {WAYS[mode].about}
              </p>
            </li>
          ))}
        </ul>
        <p>
          Whichever you play, its review tells luck from choice: what the dice gave, which decisions
          cost the most, and what the engine scores on the same dice. To improve,{" "}
          <Link to="/cpu">play the CPU or practise</Link>.
        </p>
      </section>
      <section className={paper.card}>
        <h2>Pips</h2>
        <p>
          With an account, games of Tixy earn <Link to="/pips">pips</Link>, and pips earn badges.
          Each day has a Lucky Die: one face, and one box that is marked on your pad.
        </p>
        <WaysToEarn />
      </section>
    </>
  );
}
