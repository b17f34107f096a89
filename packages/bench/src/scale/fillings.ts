import { PREFIX_WIDTHS } from "@tixy/leaderboard";
import { addDays, boardId, PIPS_FOR } from "@tixy/rules";
import type { Population } from "./population.ts";

// The rows that each service would hold of a population. Each filling runs in its service's schema.

const NOW = "date_trunc('milliseconds', now())";

const accounts = (passwordHash: string) => `
  insert into players (id, name, name_key, look_key, email, email_key, password_hash, sharing, created_at)
  select id, name, lower(name), lower(name), number || '@example.org', number || '@example.org',
    '${passwordHash}', sharing, ${NOW} - interval '400 days'
  from seed.people;
  insert into sessions select md5(name), id, ${NOW} from seed.people`;

const game = `
  insert into games (id, variant, mode, cpus, seed, moves, version, started_at)
  select game_id, variant, mode, case kind when 'cpu' then '{MEDIUM}' else '{}' end::text[],
    sha256(uuid_send(game_id)), moves, 1, started_at
  from seed.results join seed.scripts using (kind) where seat = 0;
  insert into seats (
    game_id, seat, part, player_id, started_at, ended_at, game_finished_at, rank_key, boards,
    earns_pips, counts_from, variant, forfeited, total, tixys, faces_thrown, beat
  )
  select game_id, seat, 0, player_id, started_at, finished_at, finished_at, rank_key, boards,
    earns_pips, case when counts then coalesce(closes_at, finished_at) end, variant, false, total,
    tixys, array_fill(dice_rolled / 6, '{6}'), case kind when 'cpu' then '{MEDIUM}' else '{}' end::text[]
  from seed.results;
  insert into tallies
  select player_id, subject, sum(wins), sum(losses), sum(games), sum(forfeits), sum(points),
    sum(tixys), sum(ones), sum(twos), sum(threes), sum(fours), sum(fives), sum(sixes)
  from shares group by 1, 2;
  insert into players select id, sharing, 0 from seed.people`;

const coach = `insert into grades select game_id || ':' || seat, random(), 0 from seed.plays`;

const dailyChallenge = `
  insert into attempts select player_id, day, total, 1 from seed.results where kind = 'daily';
  insert into days
  select day, sha256(day::text::bytea), count(player_id)
  from seed.occasions left join attempts using (day) where kind = 'daily' group by day`;

const social = `
  create temporary table pairs as
  select host.game_id as id, host.player_id as host_id, guest.player_id as guest_id,
    host.started_at, host.rank_key < guest.rank_key as host_won
  from seed.plays as host join seed.plays as guest using (game_id)
  where host.kind = 'table' and guest.kind = 'table' and host.seat = 0 and guest.seat = 1;
  create temporary view sides as
  select id, host_id as player_id, guest_id as other_id, started_at, host_won as won from pairs
  union all select id, guest_id, host_id, started_at, not host_won from pairs;
  insert into tables
  select id, host_id, 'YATZY', false, false, 'LIVE', false, md5(id::text), 'FINISHED', started_at,
    jsonb_build_array(array[host_id], array[guest_id]), true
  from pairs;
  insert into places (table_id, player_id, joined, created_at, finished)
  select id, player_id, true, started_at, true from sides;
  insert into messages (table_id, kind, author_id, text, sent_at)
  select id, 'CHAT', player_id, 'Good game', started_at from sides;
  insert into results select id, player_id, 2 - won::int, false, 1 from sides;
  insert into rivals select player_id, other_id, count(*) from sides where won group by 1, 2;
  insert into contacts select distinct player_id, other_id, true from sides`;

/** Half of the players bring a total of up to millions from earlier. The others share a handful. */
function pips({ today, eve }: Population) {
  const settled = addDays(today, eve ? -2 : -1);
  return `
    insert into results (game_id, seat, version, day, player_id, contest, rank_key, voided)
    select game_id, seat, 1, day, player_id, mode || '_BEATEN', rank_key, false
    from seed.results where earns_pips;
    insert into ledger (player_id, day, subject, revision, cause, half_pips, game_id)
    select player_id, day, mode || '_FINISH ' || game_id, 0, mode || '_FINISH',
      2 * case mode when 'DAILY' then ${PIPS_FOR.DAILY_FINISH} else ${PIPS_FOR.FREE_PLAY_FINISH} end, game_id
    from seed.results where earns_pips;
    insert into ledger (player_id, day, subject, revision, cause, half_pips, reason)
    select id, '${addDays(today, -2)}', 'OPERATOR', 0, 'CORRECTION', 1 + 8e6 * random() ^ 4, 'Carried over'
    from seed.people where number % 2 = 0;
    insert into standings
    select player_id, sum(live), coalesce(jsonb_object_agg(month, settled) filter (where settled > 0), '{}'), 1
    from (
      select player_id, left(day::text, 7) as month, sum(half_pips) as live,
        sum(half_pips) filter (where day <= '${settled}') as settled
      from ledger group by 1, 2
    ) as months group by 1;
    insert into badges
    select player_id, 'PIPS_' || pips, '', ${NOW}
    from standings join generate_series(1200, 1500, 100) as pips on half_pips >= 2 * pips;
    insert into days (day, expected, received, settled_changes)
    select day, case when day <= '${settled}' then count(game_id) end, count(game_id), (day <= '${settled}')::int
    from seed.occasions left join results using (day) where kind = 'daily' group by day`;
}

const gameBoards = `
  insert into results
  select game_id, seat, player_id, 1, boards, rank_key, total, tixys, dice_rolled, finished_at, closes_at
  from seed.results where boards <> '{}';
  insert into entries
  select distinct on (player_id, board) board, player_id,
    case when sharing or board like 'DAILY %' then name end,
    rank_key, total, tixys, dice_rolled, finished_at, closes_at, game_id
  from (select * from seed.results order by player_id offset 0) as result cross join unnest(boards) as board
  order by player_id, board, rank_key`;

function leaderboard({ today, eve }: Population) {
  const monthly = boardId("PIPS", "TIXY", "MONTH", today).replace(/\S+$/, "");
  const counting = (widths: readonly number[], boards: string) => `
    insert into counts
    select board, width, left(leaf, width), sum(entries)
    from (
      select board, left(rank_key, ${widths.at(-1)}) as leaf, count(*) as entries
      from entries where name is not null and board ${boards} 'PIPS %' group by 1, 2
    ) as leaves cross join unnest(array[${widths}]) as width
    group by 1, 2, 3`;
  return `
    insert into players select id, name, sharing, false, 0, 1 from seed.people;
    ${eve ? "" : gameBoards};
    insert into entries (board, player_id, name, rank_key, score)
    select board, id, name, lpad((9999999999 - total)::text, 10, '0') || ' ' || id, total / 2.0
    from seed.people join pips.standings on player_id = id cross join lateral (
      select coalesce('${monthly}' || key || '-01', '${boardId("PIPS", "TIXY", "ALL_TIME", today)}') as board,
        sum(value::int) as total
      from jsonb_each_text(by_month) group by rollup (key)
    ) as totals where total > 0;
    ${counting(PREFIX_WIDTHS.games, "not like")};
    ${counting(PREFIX_WIDTHS.pips, "like")}`;
}

/** Two lists of schemas and their fillings, which can run side by side. */
export function fillings(population: Population, passwordHash: string): [string, string][][] {
  const closed = `insert into closed_days values ('${addDays(population.today, -1)}')`;
  const boards: [string, string][] = [
    ["pips", pips(population)],
    ["leaderboard", leaderboard(population)],
  ];
  if (population.eve) return [boards, [["game", closed]]];
  return [
    [...boards, ["coach", coach]],
    [
      ["game", `${game}; ${closed}`],
      ["accounts", accounts(passwordHash)],
      ["daily_challenge", dailyChallenge],
      ["social", social],
    ],
  ];
}
