create table days (
  day date primary key,
  seed bytea not null check (length(seed) = 32),
  -- How many of its attempts have a total.
  players integer not null default 0
);

-- An attempt's game has an id that follows from its player and day, so there can be only one.
create table attempts (
  player_id uuid not null,
  day date not null references days,
  -- Null unless it was finished within its day, has not been voided, and its player still exists.
  total integer,
  version integer not null default -1,
  primary key (player_id, day)
);

create index on attempts (day, total) where total is not null;

create table deleted_players (id uuid primary key);
