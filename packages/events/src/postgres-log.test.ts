import { sql } from "kysely";
import { connect, databaseWith } from "./database.testkit.ts";
import { LOG_MIGRATIONS } from "./index.ts";
import { unread } from "./postgres-log.ts";

test("looking for a quiet topic's next message does not read the other topics", async () => {
  const db = connect(await databaseWith(LOG_MIGRATIONS));
  await sql`
    insert into messages (topic, key, value)
    select case n when 1 then 'quiet' else 'busy' end, n, '' from generate_series(1, 5000) as n;
    insert into offsets values ('readers', 'quiet', 1);
    analyze
  `.execute(db);
  const query = unread({ group: "readers", topics: ["quiet"] }, 1);
  const { rows } = await sql`explain (analyze, buffers, format json) ${query}`.execute(db);
  await db.destroy();
  const [{ Plan: plan }] = rows[0]["QUERY PLAN"];
  expect(plan["Actual Rows"]).toBe(0);
  expect(plan["Shared Hit Blocks"] + plan["Shared Read Blocks"]).toBeLessThan(15);
});
