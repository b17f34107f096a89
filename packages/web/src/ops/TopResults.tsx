import { Link } from "@tanstack/react-router";
import { addDays, type Day, dayOf, type Mode } from "@tixy/rules";
import { useToday } from "../daily/today.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import { Tabs } from "../design/Tabs.tsx";
import { OpsTopResultsDocument } from "../generated/api.ts";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { dayName, figure, signed } from "../wording.ts";
import { ActionButton } from "./ActionButton.tsx";
import { Answer } from "./Answer.tsx";
import styles from "./Ops.module.css";
import { usePolled } from "./polled.ts";
import { modeName } from "./words.ts";

const CHOICES = {
  All: undefined,
  Daily: "DAILY",
  "Free Play": "FREE_PLAY",
  Friends: "FRIENDS",
} as const;
const NAMES = Object.keys(CHOICES) as (keyof typeof CHOICES)[];

/** In standard deviations: about one honest game in 700 is past the first, one in 30,000 the second. */
const UNLIKELY = 3;
const IMPLAUSIBLE = 4;

function Luck({ luck, deviations }: { luck: number; deviations: number }) {
  const scouted = deviations >= IMPLAUSIBLE;
  return (
    <>
      {signed(Math.round(luck) || 0)}
      <small>{signed(Math.round(10 * deviations) / 10 || 0)}&nbsp;σ</small>
      {deviations >= UNLIKELY && (
        <span className={styles.tag} data-tone={scouted ? "ill" : "wary"}>
          {scouted ? "Implausible" : "Unlikely"}
        </span>
      )}
    </>
  );
}

function Results({ day, mode }: { day: Day; mode: Mode | undefined }) {
  const { data, error } = usePolled(OpsTopResultsDocument, 30, { day, mode });
  return (
    <Answer value={data?.ops?.topResults} error={error}>
      {(results) =>
        results.length === 0 ? (
          <p className={paper.aside}>No account finished such a game of Tixy on this day.</p>
        ) : (
          <table className={styles.table} aria-label="Top results">
            <thead>
              <tr>
                <th scope="col">Player</th>
                <th scope="col">Total</th>
                <th scope="col">Luck</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {results.map(({ gameId, seat, player, mode, sameDice, total, voided, grade }) => (
                <tr key={`${gameId} ${seat}`}>
                  <th scope="row">
                    {player.joinedAt ? <PlayerLink name={player.name} /> : player.name}
                    <small>
                      {modeName(mode)}
                      {sameDice && ", identical dice"}
                      {grade && ` · accuracy ${Math.round(grade.accuracy)}\u00a0%`}
                    </small>
                  </th>
                  <td>{voided ? <s>{figure(total)}</s> : figure(total)}</td>
                  <td>{grade ? <Luck {...grade} /> : <small>No review</small>}</td>
                  <td>
                    {voided ? (
                      <small>Voided</small>
                    ) : (
                      <ActionButton
                        action="VOID_GAME"
                        given={{ game: gameId }}
                        about={`${total} by ${player.name}`}
                      >
                        Void
                      </ActionButton>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )
      }
    </Answer>
  );
}

export function TopResults({ on, mode }: { on: Day | undefined; mode: Mode | undefined }) {
  const today = useToday().today?.date ?? dayOf(new Date());
  const day = on ?? today;
  const link = { to: "/ops", className: button.icon, resetScroll: false } as const;
  const search = { view: "days", on, mode } as const;
  return (
    <section className={paper.card}>
      <h2>Top results</h2>
      <nav className={styles.days} aria-label="Earlier and later">
        <Link {...link} search={{ ...search, on: addDays(day, -1) }} aria-label="Earlier">
          <Icon name="back" />
        </Link>
        <h3>{dayName(day)}</h3>
        {day < today && (
          <Link {...link} search={{ ...search, on: addDays(day, 1) }} aria-label="Later">
            <Icon name="forward" />
          </Link>
        )}
      </nav>
      <Tabs
        label="Mode"
        choices={NAMES}
        chosen={NAMES.find((name) => CHOICES[name] === mode) ?? "All"}
        nameOf={String}
        linkTo={(name: keyof typeof CHOICES) => ({
          to: "/ops",
          search: { ...search, mode: CHOICES[name] },
          activeOptions: { explicitUndefined: true },
        })}
      />
      <Results key={`${day} ${mode}`} day={day} mode={mode} />
      <p className={paper.aside}>
        Luck is the points that the dice gave, by the game’s review. Dice that were known in advance
        show as luck of {UNLIKELY}&nbsp;σ and more, day after day. An honest player rarely has one
        such day.
      </p>
    </section>
  );
}
