import {
  addDays,
  boardsFor,
  closesAt,
  countsInStatistics,
  type Day,
  diceFromSeed,
  earnsPips,
  type Mode,
  newTable,
  options,
  replay,
  type SeatMove,
  seatAt,
  startOf,
  VARIANTS,
  type VariantId,
  writeMove,
} from "@tixy/rules";

// Who has played what on a seeded site, as tables in the schema `seed`. Every ordinary player has
// five results, most of them yesterday's, so that a day's board holds the whole site.

export interface Population {
  readonly players: number;
  readonly today: Day;
  /** Whether to leave out all but yesterday's first two games, for an overnight run to settle. */
  readonly eve: boolean;
}

export const PASSWORD = "seeded password";
export const VETERANS = 4;
export const DAYS_OF_HISTORY = 365;

/** A history grows with its site: 10,000 games on one of a million players. */
export const veteranGames = (players: number) => Math.max(200, Math.floor(players / 100));

/** Ordinary players are numbered from 0, and the veterans follow them. */
export const nameOf = (number: number) => `Seeded ${number}`;

/** Each kind of game, with the mean and the spread of its totals. Kids' totals tie the most. */
const KINDS: Record<string, [VariantId, Mode, seats: number, mean: number, spread: number]> = {
  daily: ["TIXY", "DAILY", 1, 950, 150],
  tixy: ["TIXY", "FREE_PLAY", 1, 900, 170],
  yatzy: ["YATZY", "FREE_PLAY", 1, 210, 40],
  kids: ["KIDS_YATZY", "FREE_PLAY", 1, 75, 10],
  table: ["YATZY", "FRIENDS", 2, 210, 40],
  cpu: ["YATZY", "VS_CPU", 2, 210, 40],
};

/** A whole game of one roll a turn, which is legal whatever the dice. */
function movesOf(id: VariantId, seats: number): string {
  const [variant, dice] = [VARIANTS[id], diceFromSeed("00".repeat(32))];
  let table = newTable(variant, { seats });
  const moves: SeatMove[] = [];
  const make = (move: SeatMove) => {
    table = replay(table, [move], dice);
    moves.push(move);
  };
  while (table.turnsDone < variant.boxes.size) {
    for (let seat = 0; seat < seats; seat++) {
      make({ seat, move: { type: "roll", keep: [] } });
      make({
        seat,
        move: { type: "score", box: String(options(variant, seatAt(table, seat))[0]?.box) },
      });
    }
  }
  return moves.map((move) => `${writeMove(move)} `).join("");
}

/** What the rules make of each kind of game on each day. */
function occasions(today: Day) {
  return Object.entries(KINDS).flatMap(([kind, [variant, mode, , mean, spread]]) =>
    Array.from({ length: DAYS_OF_HISTORY + 1 }, (_, ago) => {
      const day = addDays(today, -ago);
      const times = { startedAt: startOf(day), gameFinishedAt: startOf(day) };
      const plain = { sameDice: false, teams: false, forfeited: false, guest: false };
      const ending = { variant, mode, ...times, ...plain };
      return {
        ...{ kind, ago, day, variant, mode, mean, spread },
        boards: boardsFor(ending),
        earns_pips: earnsPips(ending),
        counts: countsInStatistics(ending),
        closes_at: closesAt(ending),
      };
    }),
  );
}

const uuidOf = (text: string) =>
  `overlay(overlay(md5(${text}) placing '4' from 13) placing '8' from 17)::uuid`;
const padded = (number: string, width: number) => `lpad((${number})::text, ${width}, '0')`;
const NORMAL = "2 * (random() + random() + random() - 1.5)";

export function populationSql({ players, today, eve }: Population): string {
  const scripts = Object.entries(KINDS).map(([kind, [variant, , seats]]) => ({
    kind,
    moves: movesOf(variant, seats),
  }));
  return `
    create schema seed;
    select setseed(0.5);
    create table seed.scripts as
    select * from json_to_recordset('${JSON.stringify(scripts)}') as script (kind text, moves text);
    create table seed.occasions as
    select * from json_to_recordset('${JSON.stringify(occasions(today))}') as occasion (
      kind text, ago int, day date, variant text, mode text, mean int, spread int, boards text[],
      earns_pips boolean, counts boolean, closes_at timestamptz
    );
    create table seed.people as
    select number, ${uuidOf("'player' || number")} as id, 'Seeded ' || number as name,
      number % 20 <> 19 or number >= ${players} as sharing
    from generate_series(0, ${players + (eve ? 0 : VETERANS) - 1}) as number;
    analyze seed.scripts, seed.occasions, seed.people;

    create table seed.plays as
    with plans as (
      select people.*, nth, kind, ago from seed.people cross join lateral (values
        (0, 'daily', 1), (1, 'tixy', 1), (2, 'tixy', 1 + number % 2), (3, 'table', 2),
        (4, (array['daily', 'kids', 'kids', 'yatzy', 'cpu'])[1 + number % 5], least(number % 5, 1))
      ) as plan (nth, kind, ago)
      where number < ${players} and nth < ${eve ? 2 : 5}
      union all
      select people.*, nth,
        case when nth % 30 = 0 then 'daily' when nth % 10 = 1 then 'table'
          when nth % 10 = 2 then 'cpu' else 'tixy' end,
        1 + nth / 30 % ${DAYS_OF_HISTORY}
      from seed.people cross join generate_series(0, ${veteranGames(players) - 1}) as nth
      where number >= ${players}
    ), seated as materialized (
      select plans.id as player_id, name, sharing, kind, ago,
        case kind when 'table' then number % 2 else 0 end as seat,
        ${uuidOf("nth || ' of ' || (number - case kind when 'table' then number % 2 else 0 end)")} as game_id,
        day::timestamptz as midnight,
        (mean + spread * ${NORMAL})::int as total,
        (mean / 200.0 * random() * random() * 2)::int as tixys,
        (mean * (0.55 + 0.03 * ${NORMAL}) + 20)::int as dice_rolled
      from plans join seed.occasions using (kind, ago)
    ), timed as (
      select *, date_trunc('milliseconds',
        midnight + least(interval '23:40', now() - midnight) * ((uuid_hash(game_id) & 16777215) / 16777216.0)
      ) as finished_at from seated
    )
    select player_id, name, sharing, kind, ago, seat, game_id, total, tixys, dice_rolled, finished_at,
      greatest(midnight, finished_at - interval '15 minutes') as started_at,
      concat_ws(' ', 0, ${padded("5000 - total", 4)}, ${padded("99 - tixys", 2)},
        ${padded("dice_rolled", 4)}, ${padded("(extract(epoch from finished_at) * 1000)::bigint", 14)},
        game_id, seat
      ) collate "C" as rank_key
    from timed;
    analyze seed.plays;
    create view seed.results as select * from seed.plays join seed.occasions using (kind, ago)`;
}
