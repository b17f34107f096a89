-- Every service's schema holds these two tables.

create table outbox (
  position bigint generated always as identity primary key,
  topic text not null,
  key text not null,
  value text not null,
  erases boolean not null,
  added_at timestamptz not null default clock_timestamp()
);

create table parked_events (
  position bigint generated always as identity primary key,
  topic text not null,
  key bytea not null,
  -- Bytes, because a message may have been parked for holding what text cannot.
  value bytea not null,
  error text not null,
  parked_at timestamptz not null default now()
);
