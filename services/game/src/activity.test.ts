import { createLog, openDependencies } from "@tixy/service-kit";
import { newDatabase } from "@tixy/testing";
import { sql } from "kysely";
import { startedInLastHour } from "./activity.ts";
import { game } from "./service.ts";

test("each reading counts the last hour's games, also one that is stored a minute late", async () => {
  const environment = { DATABASE_URL: await newDatabase() };
  const { db } = await openDependencies(game, { environment, log: createLog("error") });
  const at = (minute) => new Date(Date.UTC(2027, 2, 3, 12, minute, 30));
  let now;
  const read = startedInLastHour(db, () => at(now));
  const readings = [];
  for (now of [0, 1, 2, 30, 59, 60, 61, 200]) {
    await sql`
      insert into games (id, variant, mode, seed, started_at)
      values (gen_random_uuid(), 'TIXY', 'DAILY', sha256(''), ${at(now - 1)})
    `.execute(db);
    readings.push((await read()).DAILY);
  }
  await db.destroy();
  expect(readings).toEqual([1, 2, 3, 4, 4, 4, 4, 1]);
});
