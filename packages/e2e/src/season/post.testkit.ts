/** Stands between the services and the event log, to keep events back and to send them again. */
const TAP = `
  create schema post;
  create table post.delayed_keys (key text);
  create table post.copies (position serial, topic text, key text, value text, delayed boolean);
  create function post.tap() returns trigger language plpgsql as $$
    declare delayed boolean := new.key in (table post.delayed_keys);
    begin
      insert into post.copies values (default, new.topic, new.key, new.value, delayed);
      return case when delayed then null else new end;
    end $$;
  create trigger tap before insert on event_log.messages for each row execute function post.tap()`;

export async function tapEvents(sql) {
  await sql(TAP);

  /** Latest first, so that old news follows new. Answers how many there were. */
  async function send(which) {
    const sent = await sql(`
      insert into event_log.messages (topic, key, value)
      select topic, key, value from post.copies where ${which} order by position desc
      returning topic`);
    return sent.length;
  }

  return {
    delay: (gameId) => sql("insert into post.delayed_keys values ($1)", [gameId]),
    async deliverDelayed() {
      await sql("delete from post.delayed_keys");
      const count = await send("delayed");
      await sql("delete from post.copies where delayed");
      return count;
    },
    repeatAll: () => send("true"),
  };
}
