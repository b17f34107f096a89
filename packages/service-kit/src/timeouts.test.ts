import { isOutage, lock } from "@tixy/events";
import { newDatabase } from "@tixy/testing";
import { sql } from "kysely";
import { openDatabase } from "./database.ts";
import { WAITS } from "./limits.ts";
import { createLog } from "./log.ts";
import { untimed } from "./timeouts.ts";

const USUAL = { ...WAITS };
let url, one, other;
beforeAll(async () => {
  url = await newDatabase();
});
beforeEach(() => {
  [one, other] = [0, 1].map(() => openDatabase(url, "public", createLog("silent")));
});
afterEach(async () => {
  Object.assign(WAITS, USUAL);
  await Promise.all([one.destroy(), other.destroy()]);
});

const takeLock = (db) => db.transaction().execute((transaction) => lock(transaction, "a lock"));
const failureOf = (work) =>
  work.then(undefined, (error) => ({ code: error.code, outage: isOutage(error) }));

test("a statement is cut off, except in long work, also on the same connection", async () => {
  WAITS.statement = 0.3;
  const dawdle = (seconds) => sql`select pg_sleep(${seconds}), pg_backend_pid()`.execute(one);
  const { rows } = await untimed("order", () => dawdle(0.5));
  expect(await failureOf(dawdle(100))).toEqual({ code: "57014", outage: true });
  expect((await untimed("job", () => dawdle(0.5))).rows).toEqual(rows);
});

test("a request and an order stop waiting for a lock, and a job waits on", async () => {
  WAITS.lock = 0.1;
  const { job } = await one.transaction().execute(async (transaction) => {
    await lock(transaction, "a lock");
    const job = untimed("job", () => takeLock(other));
    for (const take of [() => takeLock(other), () => untimed("order", () => takeLock(other))]) {
      expect(await failureOf(take())).toEqual({ code: "55P03", outage: true });
    }
    return { job };
  });
  expect(await failureOf(job)).toBeUndefined();
});

test.each([
  ["idleTransaction", "transaction", "pg_advisory_xact_lock"],
  ["idleSession", "connection", "pg_advisory_lock"],
])(
  "%s takes the lock from a job that stands still, which then fails",
  async (wait, scope, take) => {
    WAITS[wait] = 0.5;
    const frozen = untimed("job", () =>
      one[scope]().execute(async (held) => {
        await sql`select ${sql.raw(take)}(1)`.execute(held);
        WAITS[wait] = USUAL[wait];
        await sql`select pg_advisory_xact_lock(1)`.execute(other);
        await sql`select 1`.execute(held);
      }),
    );
    expect(await failureOf(frozen)).toMatchObject({ outage: true });
    expect((await sql`select 1 as one`.execute(one)).rows).toEqual([{ one: 1 }]);
  },
);
