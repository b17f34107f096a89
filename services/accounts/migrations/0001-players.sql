-- A guest is a player without a name key, an address and a password. Signing up fills them in.
create table players (
  id uuid primary key,
  name text not null,
  name_key text collate "C" constraint name_taken unique,
  -- The same for names that only look alike.
  look_key text collate "C" constraint look_taken unique,
  email text,
  email_key text constraint email_taken unique,
  password_hash text,
  sharing boolean not null default false,
  -- For a guest who has signed in: the account, and when.
  absorbed_by uuid references players on delete cascade,
  absorbed_at timestamptz,
  version integer not null default 0,
  created_at timestamptz not null,
  check (num_nulls(name_key, email, email_key, password_hash) in (0, 4))
);

create index on players (absorbed_by, absorbed_at) where absorbed_by is not null;

-- Sessions and reset links are stored as the hashes of their tokens.
create table sessions (
  id text primary key,
  player_id uuid not null references players on delete cascade,
  renewed_at timestamptz not null
);

create index on sessions (player_id);
create index on sessions (renewed_at);

create table reset_links (
  id text primary key,
  player_id uuid not null references players on delete cascade,
  expires_at timestamptz not null,
  -- Kept until it expires, so that the request that used it can be retried.
  used boolean not null default false
);

create index on reset_links (player_id);

-- An account has at most one, stored as its hash.
create table api_keys (
  player_id uuid primary key references players on delete cascade,
  id text not null unique,
  hint text not null,
  created_at timestamptz not null
);
