-- What the service reads, and from where. By it a backup finds the events that are on their way.
create table subscription (
  consumer_group text primary key,
  topics text[] not null,
  kafka boolean not null
);
