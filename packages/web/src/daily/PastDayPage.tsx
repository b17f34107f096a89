import { Link, Navigate, useParams } from "@tanstack/react-router";
import type { Day } from "@tixy/rules";
import { useQuery } from "urql";
import { dayNamed } from "../day-name.ts";
import button from "../design/button.module.css";
import { Notice, Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { PastDayDocument } from "../generated/api.ts";
import { HexFigure } from "../play/HexFigure.tsx";
import { NotFound } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { dayName } from "../wording.ts";
import { DaySheet } from "./DaySheet.tsx";
import { MyAttempt } from "./MyAttempt.tsx";

function PastDay({ date }: { date: Day }) {
  const [{ data, error, stale }, askAgain] = useQuery({
    query: PastDayDocument,
    variables: { date },
  });
  const daily = data?.daily;
  const toToday = (
    <Link to="/daily" activeOptions={{ exact: true }} className={button.quiet}>
      Today’s challenge
    </Link>
  );
  if (daily?.seed) {
    return (
      <DaySheet daily={daily}>
        {daily.myGame && <MyAttempt game={daily.myGame} day={date} closed />}
        <HexFigure label="Seed" hex={daily.seed} />
        <HexFigure label="Fingerprint (SHA-256 of the seed)" hex={daily.seedHash} />
        {toToday}
      </DaySheet>
    );
  }
  // A shared result names its day, which may still be open.
  if (daily && !stale) return <Navigate to="/daily" replace />;
  return (
    <div className={paper.card}>
      {error || !data || stale ? (
        <Unanswered error={error} onRetry={askAgain} lines={6} />
      ) : (
        <Notice title="No challenge on this day">
          <p>It is yet to come, or the site was closed.</p>
          {toToday}
        </Notice>
      )}
    </div>
  );
}

export function PastDayPage() {
  const date = dayNamed(useParams({ from: "/daily/$date" }).date);
  if (!date) return <NotFound />;
  return (
    <Page
      key={date}
      title="Daily Challenge"
      detail={dayName(date)}
      lead={dayName(date, { dateStyle: "full" })}
      width="wide"
    >
      <PastDay date={date} />
    </Page>
  );
}
