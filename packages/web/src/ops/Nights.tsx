import { Figures } from "../design/Figures.tsx";
import paper from "../design/paper.module.css";
import { OpsNightsDocument, type OpsNightsQuery } from "../generated/api.ts";
import { dayName, figure, moment } from "../wording.ts";
import { ActionButton } from "./ActionButton.tsx";
import { Answer } from "./Answer.tsx";
import styles from "./Ops.module.css";
import { usePolled } from "./polled.ts";
import { duration } from "./words.ts";

type State = NonNullable<NonNullable<OpsNightsQuery["ops"]>["nights"]>;

const short = (day: string) => dayName(day, { month: "short", day: "numeric" });

function awaited({ expected, received }: State["waiting"][number]): string {
  if (typeof expected !== "number") return "has not closed yet";
  return received < expected ? `has ${received} of its ${expected} results` : "awaits its turn";
}

function Runs({ runs }: Pick<State, "runs">) {
  if (runs.length === 0) return <p className={paper.aside}>No run has settled a day yet.</p>;
  return (
    <table className={styles.table} aria-label="Latest runs">
      <thead>
        <tr>
          <th scope="col">Settled</th>
          <th scope="col">Days</th>
          <th scope="col">Ledger lines</th>
          <th scope="col">Took</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ id, ranAt, firstDay, lastDay, days, lines, seconds }) => (
          <tr key={id}>
            <th scope="row">
              {short(firstDay)}
              {lastDay !== firstDay && ` to ${short(lastDay)}`}
              <small>{moment(ranAt)}</small>
            </th>
            <td>{figure(days)}</td>
            <td>{figure(lines)}</td>
            <td>{duration(seconds)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Nights() {
  const { data, error } = usePolled(OpsNightsDocument, 10);
  return (
    <section className={paper.card}>
      <h2>Overnight runs</h2>
      <Answer value={data?.ops?.nights} error={error}>
        {({ settledThrough, behindSeconds, heldFor, waiting, runs }) => (
          <>
            <Figures
              figures={{
                "Settled through": settledThrough ? short(settledThrough) : "No day",
                "Behind by": behindSeconds > 0 ? duration(behindSeconds) : "Nothing",
              }}
            />
            {heldFor && (
              <p className={paper.problem}>No day is settled until the {heldFor} ends.</p>
            )}
            {!heldFor &&
              waiting.map((day) => (
                <p key={day.day} className={paper.aside}>
                  {short(day.day)} {awaited(day)}.
                </p>
              ))}
            <Runs runs={runs} />
          </>
        )}
      </Answer>
      <ActionButton action="RUN_OVERNIGHT" />
    </section>
  );
}
