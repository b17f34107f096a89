-- Amounts are whole half-pips. Lines are only ever added.
create table ledger (
  id bigint generated always as identity primary key,
  player_id uuid not null,
  day date not null,
  -- What the line pays for, such as one game's finish. Revision 0 is the award, and later ones
  -- correct it, so nothing can be paid twice.
  subject text not null,
  revision integer not null,
  cause text not null,
  half_pips integer not null check (half_pips <> 0),
  game_id uuid,
  reason text,
  unique (day, player_id, subject, revision)
);

create index on ledger (player_id, day, id);
create index on ledger (game_id) where game_id is not null;

-- Each player's live sum of the ledger, and their settled totals by month as last published.
create table standings (
  player_id uuid primary key,
  half_pips integer not null,
  by_month jsonb not null default '{}',
  version integer not null default 0
) with (fillfactor = 70);

-- The seat results that earn pips, by the day of their finish. A day is settled from these alone.
create table results (
  game_id uuid not null,
  seat smallint not null,
  version integer not null,
  day date not null,
  player_id uuid not null,
  -- The ranking that it competes in, if any.
  contest text,
  rank_key text collate "C" not null,
  voided boolean not null,
  primary key (game_id, seat)
);

create index on results (day);

create table days (
  day date primary key,
  -- From day.closed: how many results to wait for.
  expected integer,
  received integer not null default 0,
  -- Goes up with whatever comes in. The day is due another pass while it is ahead of the last one's.
  changes integer not null default 1,
  settled_changes integer not null default 0
);

create table lucky_dice (
  day date primary key,
  face smallint not null,
  box text not null
);

create table badges (
  player_id uuid not null,
  kind text not null,
  -- Empty but for a monthly badge.
  month text not null default '',
  earned_at timestamptz not null,
  primary key (player_id, kind, month)
);

create index on badges (month) where month <> '';

-- Their results and lines stay, under an id that leads to nobody, so that no other player's change.
create table deleted_players (
  id uuid primary key,
  day date not null
);
