import { Link, useLocation } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useLive } from "../api/live.ts";
import { isText, listOf, memory } from "../browser/memory.ts";
import { useLocked } from "../children/lock.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { AlertsDocument, type AlertsSubscription, MyTurnsDocument } from "../generated/api.ts";
import { namesOf } from "../wording.ts";
import styles from "./Alerts.module.css";
import { attention } from "./attention.ts";
import { notify } from "./notifications.ts";

type Me = AlertsSubscription["me"];

const nudgesOf = (me: Me) =>
  (me?.nudges ?? []).map((nudge) => ({ ...nudge, words: `${namesOf([nudge.from])} nudged you` }));

/** The table that is on screen speaks for itself. */
function countWaiting(path: string, me: Me, turns: readonly string[]): number {
  const invitations = (me?.tables?.nodes ?? []).filter(({ joined }) => !joined).map(({ id }) => id);
  return (
    [...invitations, ...turns].filter((id) => !path.includes(id)).length +
    (me?.contacts ?? []).filter(({ friendship }) => friendship === "ASKING").length
  );
}

/** The most pressing comes last. None is shown on a page that says the same itself. */
function bannersOn(path: string, me: Me) {
  const invitations = (path === "/friends" ? [] : (me?.tables?.nodes ?? []))
    .filter(({ joined }) => !joined)
    .map(({ id, host }) => ({ id, key: id, words: `${namesOf([host])} invites you` }));
  const nudges = nudgesOf(me).map(({ tableId, sentAt, words }) => ({
    id: tableId,
    key: sentAt,
    words,
  }));
  // An invitation can wait until a game is over, since its banner would cover the score.
  const playing = path.startsWith("/games/");
  return [...(playing ? [] : invitations), ...nudges].filter(({ id }) => !path.includes(id));
}

/** Follows the viewer's account on every page, which is also what shows them as online. */
export function Alerts({ playerId }: { playerId: string }) {
  const me = useLive(AlertsDocument, {}).data?.me;
  const turns = useLive(MyTurnsDocument, {}).data?.myTurns;
  const { pathname } = useLocation();
  const locked = useLocked();
  const dismissals = memory<string[]>("sessionStorage", `dismissed:${playerId}`, listOf(isText));
  const [dismissed, setDismissed] = useState(() => dismissals.recall() ?? []);

  useEffect(() => {
    const nudges = nudgesOf(me);
    attention.set({
      waiting: countWaiting(pathname, me, turns ?? []),
      nudge: nudges.at(-1)?.words,
    });
    for (const nudge of nudges) notify(nudge).catch(() => "The title and the banner still tell.");
    return () => attention.set({ waiting: 0 });
  }, [me, turns, pathname]);

  const banner = bannersOn(pathname, me).findLast(({ key }) => !dismissed.includes(key));
  function dismiss(key: string) {
    dismissals.remember([...dismissed, key]);
    setDismissed([...dismissed, key]);
  }

  return (
    <aside aria-label="Alerts" aria-live="polite">
      {banner && !locked && (
        <div className={styles.banner}>
          <Icon name="bell" />
          <p>{banner.words}</p>
          <Link to="/tables/$id" params={{ id: banner.id }}>
            To the table
          </Link>
          <button
            type="button"
            className={button.icon}
            aria-label="Dismiss"
            onClick={() => dismiss(banner.key)}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
    </aside>
  );
}
