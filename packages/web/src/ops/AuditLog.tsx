import { useEffect, useRef } from "react";
import { refreshViewer } from "../account/viewer.ts";
import { failureOf } from "../api/failure.ts";
import { usePages } from "../api/pages.ts";
import { ListEnd } from "../design/ListEnd.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { OpsAuditDocument, type OpsEntryFragment, OpsRunningDocument } from "../generated/api.ts";
import { useStore } from "../store.ts";
import { figure, moment } from "../wording.ts";
import { nameOfAction } from "./actions.ts";
import styles from "./Ops.module.css";
import { askAgain, revision, usePolled } from "./polled.ts";

const STATES = {
  RUNNING: { word: "Running", tone: "wary" },
  DONE: { word: "Done", tone: "well" },
  FAILED: { word: "Failed", tone: "ill" },
};

function Entry({ entry, live = false }: { entry: OpsEntryFragment; live?: boolean }) {
  const { at, operator, shellUser, player, gameId, service, detail, state, done, total } = entry;
  const name = nameOfAction(entry.action);
  const subject = player?.name ?? gameId ?? service;
  return (
    <li className={styles.entry}>
      <div className={spread.ends}>
        <b>{name}</b>
        <span className={styles.tag} data-tone={STATES[state].tone}>
          {STATES[state].word}
        </span>
      </div>
      {(subject || detail) && (
        <p>
          <bdi>{subject}</bdi>
          {subject && detail && " · "}
          <bdi>{detail}</bdi>
        </p>
      )}
      <p>
        <q dir="auto">{entry.reason}</q>
      </p>
      {live && total > 0 && (
        <div className={styles.progress}>
          <progress max={total} value={done} aria-label={name} />
          {figure(done)} of {figure(total)}
        </div>
      )}
      {entry.outcome && <p className={paper.aside}>{entry.outcome}</p>}
      <p className={paper.aside}>
        <bdi>{operator?.name ?? shellUser}</bdi>
        {shellUser && " in a shell"} · <time dateTime={at}>{moment(at)}</time>
      </p>
    </li>
  );
}

/** The running actions, whoever began them. It also tells the page when one has begun or ended. */
export function UnderWay() {
  const { data, error } = usePolled(OpsRunningDocument, 2);
  const running = data?.ops?.running ?? [];
  const news = data && JSON.stringify([data.ops?.latest, running.map(({ id }) => id)]);
  const known = useRef(news);
  const { code } = failureOf(error);

  useEffect(() => {
    if (known.current && known.current !== news) askAgain();
    known.current = news;
  }, [news]);
  useEffect(() => {
    if (code === "FORBIDDEN" || code === "UNAUTHENTICATED") void refreshViewer();
  }, [code]);

  if (running.length === 0) return null;
  return (
    <section className={paper.card}>
      <h2>Under way</h2>
      <ul className={styles.lines}>
        {running.map((entry) => (
          <Entry key={entry.id} entry={entry} live />
        ))}
      </ul>
    </section>
  );
}

function Entries() {
  const log = usePages(OpsAuditDocument, {}, ({ ops }) => ops?.audit);
  return (
    <>
      <ol className={styles.lines}>
        {log.nodes.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
      <ListEnd paging={log} />
    </>
  );
}

export function AuditLog() {
  return (
    <section className={paper.card}>
      <h2>Audit log</h2>
      <Entries key={useStore(revision)} />
    </section>
  );
}
