import { sum } from "@tixy/rules";
import { Figures } from "../design/Figures.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { OpsHealthDocument, type OpsPartFragment } from "../generated/api.ts";
import { counted, figure } from "../wording.ts";
import { Answer } from "./Answer.tsx";
import { Backlog } from "./Backlog.tsx";
import styles from "./Ops.module.css";
import { usePolled } from "./polled.ts";
import { Spark, spanOf } from "./Spark.tsx";
import { duration, modeName, roughly } from "./words.ts";

type Parts = readonly OpsPartFragment[];

/** Longer than an event waits on any healthy site. */
const STUCK_SECONDS = 60;

function troubleOf({ up, events, lastMinute }: OpsPartFragment): string | undefined {
  if (!up) return "does not answer";
  if (events?.parked) return `has ${counted(events.parked, "parked event")}`;
  if ((events?.oldestSeconds ?? 0) > STUCK_SECONDS) return "cannot publish its events";
  if (events?.lag === null) return "cannot reach its events";
  if (lastMinute?.errors) return `had ${counted(lastMinute.errors, "error")} in the last minute`;
  return undefined;
}

function Summary({ parts }: { parts: Parts }) {
  const troubles = parts.filter(troubleOf).map((part) => `${part.name} ${troubleOf(part)}`);
  const games = parts.find((part) => part.gamesLastHour)?.gamesLastHour;
  const gateway = parts[0]?.lastMinute;
  const started = games?.filter(({ count }) => count > 0) ?? [];
  return (
    <>
      <div role="status">
        <h2>{troubles.length > 0 ? "Needs a look" : "All is well"}</h2>
        <ul className={paper.problem}>
          {troubles.map((trouble) => (
            <li key={trouble}>{trouble}</li>
          ))}
        </ul>
      </div>
      <Figures
        figures={{
          "Parts up": `${parts.filter(({ up }) => up).length} of ${parts.length}`,
          "Operations a second": roughly(gateway?.perSecond),
          "Live connections": roughly(gateway?.sockets),
          "Games in the last hour": roughly(games && sum(games.map(({ count }) => count))),
        }}
      />
      {started.length > 0 && (
        <p className={paper.aside}>
          Games by mode:{" "}
          {started.map(({ name, count }) => `${modeName(name)} ${figure(count)}`).join(" · ")}
        </p>
      )}
    </>
  );
}

function Part({ part, span }: { part: OpsPartFragment; span: ReturnType<typeof spanOf> }) {
  const { name, up, lastMinute: now, history } = part;
  const chart = (key: "perSecond" | "p95Ms") => ({
    span,
    now: now?.[key],
    points: history.map((point) => ({ ...point, value: point[key] })),
  });
  const facts = now && {
    Errors: figure(now.errors),
    "Loop delay": roughly(now.loopDelayMs, "ms"),
    Memory: roughly(now.memoryBytes / 2 ** 20, "MiB"),
    ...(now.poolLimit > 0
      ? { "Database pool": `${now.poolBusy} of ${now.poolLimit}` }
      : { Sockets: figure(now.sockets) }),
  };
  return (
    <section className={styles.part} aria-label={name}>
      <div className={spread.ends}>
        <h3>{name}</h3>
        <span className={styles.tag} data-tone={up ? (troubleOf(part) ? "wary" : "well") : "ill"}>
          {up ? "Up" : "Down"}
          {up && now && now.replicas > 1 && ` × ${now.replicas}`}
        </span>
      </div>
      <div className={styles.pair}>
        <Spark label="Operations" unit="/s" {...chart("perSecond")} />
        <Spark label="95 % within" unit="ms" {...chart("p95Ms")} />
      </div>
      {facts ? (
        <dl className={styles.pair}>
          {Object.entries(facts).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p className={paper.aside}>No figures have come from it in the last 15 seconds.</p>
      )}
    </section>
  );
}

export function Health() {
  const { data, error } = usePolled(OpsHealthDocument, 5);
  const parts = data?.ops?.parts;
  const span = spanOf(parts?.flatMap(({ history }) => history.map(({ at }) => at)) ?? []);
  return (
    <>
      <section className={paper.card} aria-label="Summary">
        <Answer value={parts} error={error}>
          {(known) => <Summary parts={known} />}
        </Answer>
      </section>
      {parts && (
        <>
          <p className={styles.caption}>
            Figures are for the last minute, and charts for the last{" "}
            {duration((span.to - span.from) / 1000)}. Red bars had errors.
          </p>
          <div className={styles.parts}>
            {parts.map((part) => (
              <Part key={part.name} part={part} span={span} />
            ))}
          </div>
          <Backlog services={parts.slice(1)} />
        </>
      )}
    </>
  );
}
