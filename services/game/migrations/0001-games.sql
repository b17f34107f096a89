-- A game is its seed and its moves. Everything about the play is derived from those two.
create table games (
  id uuid primary key,
  variant text not null,
  mode text not null,
  same_dice boolean not null default false,
  teams boolean not null default false,
  -- The levels of the CPU seats, which follow the players' and have no row in `seats`.
  cpus text[] not null default '{}',
  -- Whether turn.completed is wanted.
  announces_turns boolean not null default false,
  seed bytea not null check (length(seed) = 32),
  -- Words in the notation of the rules package, each followed by a space.
  moves text not null default '',
  -- Goes up with every change, and is the condition of every write.
  version integer not null default 0,
  started_at timestamptz not null,
  -- For a Re-Play, the game that it repeats.
  original_id uuid references games,
  -- Set when an operator voids the game.
  void_reason text
) with (fillfactor = 70);

create index on games (started_at);

-- A row for each player of a seat. One player alone in a team's seat takes both parts.
create table seats (
  game_id uuid not null references games on delete cascade,
  seat smallint not null,
  -- 1 for the second player of a team.
  part smallint not null,
  player_id uuid not null,
  -- The game's, repeated so that one index serves a player's history.
  started_at timestamptz not null,
  -- Whether the game is a Friends Game, repeated for the same reason.
  at_table boolean not null default false,
  ended_at timestamptz,
  ended_as_guest boolean not null default false,
  -- The rest is written once every seat has ended, since until then a turn may be hidden.
  game_finished_at timestamptz,
  rank_key text collate "C",
  -- The ids of the boards that the result competes on.
  boards text[] not null default '{}',
  earns_pips boolean not null default false,
  -- When it enters its player's statistics, which for a Daily is the day's close. Null for never.
  counts_from timestamptz,
  variant text,
  forfeited boolean,
  total integer,
  tixys integer,
  faces_thrown integer[],
  -- The levels of which it outranked every CPU seat, and the table's other levels.
  beat text[] not null default '{}',
  lost_to text[] not null default '{}',
  primary key (game_id, seat, part)
);

create index on seats (player_id, started_at, game_id);
create index on seats (player_id, started_at, game_id) where ended_at is null;
create index on seats (player_id, game_id) where ended_at is null and at_table;
create index on seats (player_id, rank_key) where boards <> '{}';
create index on seats (((game_finished_at at time zone 'UTC')::date), rank_key) where earns_pips;
create index on seats (player_id, variant, total) where counts_from is not null and not forfeited;
create index on seats (player_id, variant, ended_at) where counts_from is not null and not forfeited;

-- What each seat adds to its player's tallies: to that of its variant, or of each CPU level.
create view shares as
select game_id, player_id, started_at, counts_from, share.*
from seats cross join lateral (
  select variant as subject, 0 as wins, 0 as losses,
    (not forfeited)::int as games, forfeited::int as forfeits,
    case when forfeited then 0 else total end as points, tixys,
    faces_thrown[1] as ones, faces_thrown[2] as twos, faces_thrown[3] as threes,
    faces_thrown[4] as fours, faces_thrown[5] as fives, faces_thrown[6] as sixes
  where counts_from is not null
  union all
  select level, (level = any(beat))::int, (level = any(lost_to))::int, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
  from unnest(beat || lost_to) as level
) as share;

-- The sums of each player's shares, kept with their seats, so that no query adds up a history.
create table tallies (
  player_id uuid not null,
  subject text not null,
  wins integer not null,
  losses integer not null,
  games integer not null,
  forfeits integer not null,
  points integer not null,
  tixys integer not null,
  ones integer not null,
  twos integer not null,
  threes integer not null,
  fours integer not null,
  fives integer not null,
  sixes integer not null,
  primary key (player_id, subject)
) with (fillfactor = 80);

-- The sharing setting of each account, as told by player.changed.
create table players (
  id uuid primary key,
  sharing boolean not null,
  version integer not null
);

-- The days for which day.closed has been sent.
create table closed_days (day date primary key);
