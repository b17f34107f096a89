alter table players
  add operator boolean not null default false,
  add suspended_at timestamptz;

create index on players (name_key) where operator;
create index on players (suspended_at) where suspended_at is not null;

-- All that is kept of a deleted account, so that a rebuilt service learns of the deletion again.
create table deleted_players (
  id uuid primary key,
  version integer not null,
  deleted_at timestamptz not null
);

-- Every action of an operator. The row is written before the action begins, and drives it to its end.
create table audit (
  position bigint generated always as identity primary key,
  id uuid not null unique,
  at timestamptz not null,
  -- Who: an account on the page, or else a user of a shell.
  operator_id uuid,
  shell_user text,
  action text not null,
  reason text not null,
  -- On what. No foreign keys: an entry outlives its players.
  player_id uuid,
  game_id uuid,
  service text,
  detail text,
  state text not null,
  outcome text,
  -- The steps that are still to do.
  orders jsonb not null,
  done integer not null default 0,
  total integer not null default 0,
  check (num_nulls(operator_id, shell_user) = 1)
);

create index on audit (position) where state = 'RUNNING';
create index on audit (player_id) where player_id is not null;
