import { useNavigate } from "@tanstack/react-router";
import type { Day } from "@tixy/rules";
import { useEffect } from "react";
import { useQuery } from "urql";
import { Invitation } from "../account/Invitation.tsx";
import { UnknownViewer } from "../account/UnknownViewer.tsx";
import { useViewer } from "../account/viewer.ts";
import { useAttempt } from "../api/attempt.ts";
import { send } from "../api/client.ts";
import { onReturn } from "../browser/presence.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import { Unanswered } from "../design/Notice.tsx";
import { Problem } from "../design/Problem.tsx";
import paper from "../design/paper.module.css";
import { MyDayDocument, StartDailyDocument } from "../generated/api.ts";
import { counted } from "../wording.ts";
import { MyAttempt } from "./MyAttempt.tsx";

function Start() {
  const { busy, failure, attempt } = useAttempt();
  const navigate = useNavigate();
  async function start() {
    const { id } = (await send(StartDailyDocument, {})).startDaily;
    await navigate({ to: "/games/$id", params: { id } });
  }
  return (
    <>
      <button
        type="button"
        className={button.brass}
        aria-disabled={busy}
        onClick={() => attempt(start)}
      >
        Start today’s challenge
      </button>
      <Problem failure={failure} />
      <p className={paper.aside}>
        You have one attempt, and cannot abandon it. Your result goes on the day’s board, whatever
        your sharing setting.
      </p>
    </>
  );
}

function OwnDay({ day }: { day: Day }) {
  const [{ data, error }, askAgain] = useQuery({ query: MyDayDocument, variables: { date: day } });
  // The attempt may have gone on in another tab.
  useEffect(() => onReturn(() => askAgain()), [askAgain]);
  if (!data?.daily) {
    return <Unanswered error={error} onRetry={askAgain} lines={3} />;
  }
  const game = data.daily.myGame;
  const streak = data.me?.streak;
  return (
    <>
      {game ? <MyAttempt game={game} day={day} closed={false} /> : <Start />}
      {streak && (
        <Note picture={<Icon name="flame" />}>
          {streak.current > 0 ? (
            <b>{counted(streak.current, "day")} in a row.</b>
          ) : (
            "Finish today’s to start a streak."
          )}{" "}
          {streak.best > streak.current && `Your longest streak is ${counted(streak.best, "day")}.`}
          {streak.current > 1 && streak.current === streak.best && "Your longest streak yet."}
        </Note>
      )}
    </>
  );
}

/** The viewer's way into today's challenge, or what they made of it. */
export function Entry({ day }: { day: Day }) {
  const viewer = useViewer();
  if (viewer === undefined) return <UnknownViewer lines={3} />;
  if (viewer && !viewer.guest) return <OwnDay day={day} />;
  return <Invitation>It takes an account to play, so that everyone has one attempt.</Invitation>;
}
