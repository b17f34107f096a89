-- What the review of each finished seat came to. It names no player: whose seat it is, and who may
-- see it, stays with the game service, so sharing, voiding and deletion need nothing here.
create table grades (
  seat_id text primary key,
  accuracy double precision not null,
  luck double precision not null
);
