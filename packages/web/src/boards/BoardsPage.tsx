import { useSearch } from "@tanstack/react-router";
import { PERIODS, type Period } from "@tixy/rules";
import { Tabs } from "../design/Tabs.tsx";
import { Page } from "../shell/Page.tsx";
import { ALL_VARIANTS, HOUSE_VARIANT, variantNamed } from "../variant-name.ts";
import styles from "./Board.module.css";
import { Board } from "./Board.tsx";

const PERIOD_NAMES: Record<Period, string> = {
  DAY: "Today",
  WEEK: "Week",
  MONTH: "Month",
  ALL_TIME: "All time",
};

export function BoardsPage() {
  const search = useSearch({ from: "/boards" });
  const variant = variantNamed(search.variant) ?? HOUSE_VARIANT;
  const period = search.period ?? "ALL_TIME";
  return (
    <Page title="Free Play top ten" lead="Every player’s best game.">
      <div className={styles.choices}>
        <Tabs
          label="Game"
          choices={ALL_VARIANTS}
          chosen={variant}
          nameOf={({ name }) => name}
          linkTo={({ id }) => ({ to: "/boards", search: { variant: id, period } })}
        />
        <Tabs
          label="Period"
          choices={PERIODS}
          chosen={period}
          nameOf={(choice: Period) => PERIOD_NAMES[choice]}
          linkTo={(choice) => ({ to: "/boards", search: { variant: variant.id, period: choice } })}
        />
      </div>
      <Board key={`${variant.id} ${period}`} variant={variant} period={period} />
    </Page>
  );
}
