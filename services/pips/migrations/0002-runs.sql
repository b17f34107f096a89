-- Each overnight run that settled a new day or added a line.
create table runs (
  id bigint generated always as identity primary key,
  ran_at timestamptz not null,
  first_day date not null,
  last_day date not null,
  days integer not null,
  lines integer not null,
  seconds real not null
);

-- No day is settled while there is a row: its results are only partly in, and it would pay wrongly.
create table holds (purpose text primary key);
