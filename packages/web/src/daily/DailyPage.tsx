import { Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { Page } from "../shell/Page.tsx";
import { Countdown } from "./Countdown.tsx";
import { DaySheet } from "./DaySheet.tsx";
import { Entry } from "./Entry.tsx";
import { useToday } from "./today.ts";

export function DailyPage() {
  const { today, error, retry } = useToday();
  return (
    <Page title="Daily Challenge" lead="One game a day, the same dice for everyone." width="wide">
      {today ? (
        <DaySheet key={today.date} daily={today} countdown={<Countdown today={today} />}>
          <Entry day={today.date} />
        </DaySheet>
      ) : (
        <div className={paper.card}>
          <Unanswered error={error} onRetry={retry} lines={6} />
        </div>
      )}
    </Page>
  );
}
