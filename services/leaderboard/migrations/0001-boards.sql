-- As told by player.changed. A player who is known only from a game has no name yet, and is hidden.
create table players (
  id uuid primary key,
  name text not null default '',
  sharing boolean not null default false,
  version integer not null default -1
);

-- Each player's best result on each board.
create table entries (
  board text not null,
  player_id uuid not null references players on delete cascade,
  -- The ranking order of the rules package, which sorts bytewise.
  rank_key text collate "C" not null,
  -- The player's sharing setting, repeated so that one index serves a page.
  visible boolean not null,
  score integer not null,
  tixys integer not null,
  dice_rolled integer not null,
  finished_at timestamptz not null,
  game_id uuid not null,
  primary key (player_id, board)
);

create index on entries (board, rank_key) where visible;
