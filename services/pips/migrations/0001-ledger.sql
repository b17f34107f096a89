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
);

-- The seat results that earn pips, by the day of their finish. A day is settled from these alone.
create table results (
  game_id uuid not null,
  seat smallint not null,
  version integer not null,
  day date not null,
  player_id uuid not null,
  mode text not null,
  timely boolean not null,
  -- Whether no other seat finished.
  alone boolean not null,
  rank_key text not null,
  lucky_dice integer not null,
  voided boolean not null,
  primary key (game_id, seat)
);

create index on results (day);

create table days (
  day date primary key,
  -- From day.closed: how many results to wait for.
  expected integer,
  settled boolean not null default false,
  -- Whether anything has come in since it was last settled.
  changed boolean not null default true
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
