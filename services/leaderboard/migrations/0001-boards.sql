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
  board text not null,
  player_id uuid not null references players,
  -- Follows from the player's row, and is repeated so that one index serves a page.
  visible boolean not null,
  rank_key text collate "C" not null,
  score double precision not null,
  tixys integer,
  dice_rolled integer,
  finished_at timestamptz,
  secret_until timestamptz,
  game_id uuid,
  primary key (player_id, board)
);

create index on entries (board, rank_key) where visible;
