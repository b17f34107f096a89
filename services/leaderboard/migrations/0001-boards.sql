-- A player who is known only from a game or from pips has no name yet, and is on no board.
-- Nor is one who has been deleted, whose row stays so that old news cannot bring them back.
create table players (
  id uuid primary key,
  name text,
  sharing boolean not null default false,
  deleted boolean not null default false,
  version integer not null default -1,
  pips_version integer not null default -1
);

-- Every result that competes on a board, so that the next best can step up for a voided one.
create table results (
  game_id uuid not null,
  seat smallint not null,
  player_id uuid not null references players,
  version integer not null,
  -- Empty once it is voided.
  boards text[] not null,
  -- The ranking order of the rules package, which sorts bytewise.
  rank_key text collate "C" not null,
  score integer not null,
  tixys integer not null,
  dice_rolled integer not null,
  finished_at timestamptz not null,
  -- Until when others may not open the game.
  secret_until timestamptz,
  primary key (game_id, seat)
);

create index on results (player_id, rank_key);

-- Each player's one entry on each board: a copy of their best result, or their pips.
create table entries (
  board text collate "C" not null,
  player_id uuid not null,
  -- The player's, repeated so that a page needs no join. Null while they are hidden on this board.
  name text,
  rank_key text collate "C" not null,
  score double precision not null,
  tixys integer,
  dice_rolled integer,
  finished_at timestamptz,
  secret_until timestamptz,
  game_id uuid,
  primary key (player_id, board)
);

-- It holds whole entries, since a page's rows lie far apart in the table and would be a read each.
create index on entries (board, rank_key)
include (player_id, name, score, tixys, dice_rolled, finished_at, secret_until, game_id)
where name is not null;

-- How many of a board's shown entries have a rank key that starts with each prefix. See counts.ts.
create table counts (
  board text collate "C" not null,
  width smallint not null,
  prefix text collate "C" not null,
  entries integer not null,
  primary key (board, width, prefix)
) with (fillfactor = 80);

-- How many shown entries sort before a key: the earlier siblings of each of its prefixes, and then
-- the entries under its longest. A function, so that each connection plans it only once.
create function count_above(wanted text, widths integer[], key text) returns integer
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  above integer := 0;
  parent text := '';
  depth integer;
begin
  foreach depth in array widths loop
    above := above + (
      select coalesce(sum(entries), 0) from counts
      where board = wanted and width = depth and prefix >= parent and prefix < left(key, depth)
    );
    parent := left(key, depth);
  end loop;
  return above + (
    select count(*) from entries
    where board = wanted and name is not null and rank_key >= parent and rank_key < key
  );
end $$;
