create table messages (
  position bigint generated always as identity primary key,
  topic text not null,
  key text not null,
  value text not null
);

create index on messages (topic, position);
create index on messages (key);

create table offsets (
  consumer_group text not null,
  topic text not null,
  position bigint not null,
  primary key (consumer_group, topic)
);
