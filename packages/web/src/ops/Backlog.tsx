import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import type { OpsPartFragment } from "../generated/api.ts";
import { moment } from "../wording.ts";
import { ActionButton } from "./ActionButton.tsx";
import styles from "./Ops.module.css";
import { duration, roughly } from "./words.ts";

function Parked({ service: { name, events } }: { service: OpsPartFragment }) {
  if (!events?.parked) return null;
  return (
    <div className={styles.group}>
      <div className={spread.ends}>
        <h3>Latest parked in {name}</h3>
        <ActionButton action="REPLAY_PARKED" given={{ service: name }} about={name}>
          Replay
        </ActionButton>
      </div>
      <ul className={styles.lines}>
        {events.latestParked.map(({ position, topic, key, error, parkedAt }) => (
          <li key={position} className={styles.entry}>
            <code>{error}</code>
            <p className={paper.aside}>
              {[topic, key, moment(parkedAt)].filter(Boolean).join(" · ")}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Backlog({ services }: { services: readonly OpsPartFragment[] }) {
  return (
    <section className={paper.card}>
      <h2>Events</h2>
      <table className={styles.table} aria-label="Event backlog">
        <thead>
          <tr>
            <th scope="col">Service</th>
            <th scope="col">To send</th>
            <th scope="col">To read</th>
            <th scope="col">Parked</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {services.map(({ name, events, readsEvents }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                {roughly(events?.outbox)}
                {!!events?.oldestSeconds && <small>oldest {duration(events.oldestSeconds)}</small>}
              </td>
              <td>{roughly(events?.lag)}</td>
              <td data-ill={!!events?.parked}>{roughly(events?.parked)}</td>
              <td>
                {readsEvents && (
                  <ActionButton action="REBUILD_SERVICE" given={{ service: name }} about={name}>
                    Rebuild
                  </ActionButton>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {services.map((service) => (
        <Parked key={service.name} service={service} />
      ))}
    </section>
  );
}
