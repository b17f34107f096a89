import { DAY_MS } from "@tixy/rules";
import { type RawBuilder, sql } from "kysely";
import type { Database } from "./tables.ts";

// Running sums of the `shares` view. Whatever changes a seat's share, or whose it is, changes the
// tallies in the same transaction.

export const FACE_COLUMNS = ["ones", "twos", "threes", "fours", "fives", "sixes"] as const;
const FIGURES = [
  "wins",
  "losses",
  "games",
  "forfeits",
  "points",
  "tixys",
  ...FACE_COLUMNS,
] as const;

/** `subject` is a variant, or a CPU level. */
export type Tally = { subject: string } & Record<(typeof FIGURES)[number], number>;

const each = (write: (figure: string) => string) => sql.raw(FIGURES.map(write).join(", "));
const PLUS = each((figure) => figure);
const MINUS = each((figure) => `-${figure} as ${figure}`);
const SUMS = each((figure) => `sum(${figure})::int as ${figure}`);

/** Takes the rows in one order, so that two tables that end at once cannot deadlock. */
const add = (rows: RawBuilder<unknown>) => sql`
  insert into tallies (player_id, subject, ${PLUS})
  select player_id, subject, ${SUMS} from (${rows}) as added group by 1, 2 order by 1, 2
  on conflict (player_id, subject) do update
  set ${each((figure) => `${figure} = tallies.${figure} + excluded.${figure}`)}
`;

const sharesIn = (gameId: string, figures: RawBuilder<unknown>) =>
  sql`select player_id, subject, ${figures} from shares where game_id = ${gameId}`;

export async function tallyGame(transaction: Database, gameId: string): Promise<void> {
  await add(sharesIn(gameId, PLUS)).execute(transaction);
}

export async function untallyGame(transaction: Database, gameId: string): Promise<void> {
  // So that a guest's seat is not handed over meanwhile.
  await sql`select from seats where game_id = ${gameId} for update`.execute(transaction);
  await add(sharesIn(gameId, MINUS)).execute(transaction);
}

export async function handOverTallies(transaction: Database, guestId: string, playerId: string) {
  await sql`
    with guests as (delete from tallies where player_id = ${guestId} returning *)
    ${add(sql`select ${playerId}::uuid as player_id, subject, ${PLUS} from guests`)}
  `.execute(transaction);
}

/** A query for a `Tally` per subject, less a Daily whose day is open, which began within 24 hours. */
export const talliesOf = (ids: readonly string[], now: Date) => sql`
  select subject, ${SUMS} from (
    select subject, ${PLUS} from tallies where player_id = any(${ids}::uuid[])
    union all
    select subject, ${MINUS} from shares
    where player_id = any(${ids}::uuid[]) and counts_from > ${now}
      and started_at >= ${new Date(now.getTime() - DAY_MS)}
  ) as parts group by subject
`;
