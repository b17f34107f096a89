import { type LinkOptions, useSearch } from "@tanstack/react-router";
import { BOARD_KINDS, BOARDS, type BoardKind, type Period, VARIANTS } from "@tixy/rules";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { Tabs } from "../design/Tabs.tsx";
import { Page } from "../shell/Page.tsx";
import styles from "./Board.module.css";
import { Board } from "./Board.tsx";
import { type BoardChoice, nearestBoard } from "./choice.ts";
import { Periods, periodName } from "./Periods.tsx";
import { PersonalBest } from "./PersonalBest.tsx";

const PERIOD_NAMES: Record<Period, string> = {
  DAY: "Day",
  WEEK: "Week",
  MONTH: "Month",
  ALL_TIME: "All time",
};

const LEADS: Record<BoardKind, string> = {
  DAILY: "The same dice for everyone, one attempt each.",
  FREE_PLAY: "Every player’s best game of Free Play.",
  TIXY_BOARDS: "The site’s records, however they were set.",
  PIPS: "Who has earned the most pips.",
};

export function BoardsPage() {
  const choice = nearestBoard(useSearch({ from: "/boards" }));
  const { variants, periods } = BOARDS[choice.kind];
  const linkTo = (change: Partial<BoardChoice>): LinkOptions => ({
    to: "/boards",
    search: nearestBoard({ ...choice, ...change }),
  });
  const detail = [
    BOARDS[choice.kind].name,
    variants.length > 1 && VARIANTS[choice.variant].name,
    choice.on ? periodName(choice.period, choice.on) : PERIOD_NAMES[choice.period],
  ];
  return (
    <Page title="Boards" detail={detail.filter(Boolean).join(", ")} lead={LEADS[choice.kind]}>
      <div className={styles.kinds}>
        <Tabs
          label="Board"
          choices={BOARD_KINDS}
          chosen={choice.kind}
          nameOf={(kind: BoardKind) => BOARDS[kind].name}
          linkTo={(kind) => linkTo({ kind })}
        />
      </div>
      <div className={paper.card}>
        {periods.length > 1 && (
          <div className={`${spread.ends} ${styles.choices}`}>
            <Tabs
              label="Period"
              choices={periods}
              chosen={choice.period}
              nameOf={(period: Period) => PERIOD_NAMES[period]}
              linkTo={(period) => linkTo({ period })}
            />
            {variants.length > 1 && (
              <Tabs
                label="Game"
                choices={variants.map((id) => VARIANTS[id])}
                chosen={VARIANTS[choice.variant]}
                nameOf={({ name }) => name}
                linkTo={({ id }) => linkTo({ variant: id })}
              />
            )}
          </div>
        )}
        {choice.period !== "ALL_TIME" && <Periods choice={choice} />}
        <Board key={Object.values(choice).join()} choice={choice} over={Boolean(choice.on)} />
        {variants.length > 1 && <PersonalBest variant={VARIANTS[choice.variant]} />}
      </div>
    </Page>
  );
}
