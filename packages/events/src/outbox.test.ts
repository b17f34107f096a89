import { randomUUID } from "node:crypto";
import { eventually } from "@tixy/testing";
import { sql } from "kysely";
import { connect, databaseWith, log } from "./database.testkit.ts";
import { createOutbox, SERVICE_MIGRATIONS } from "./index.ts";

let db;
let relays;
let published;
let down;

const transport = {
  async publish(messages) {
    if (down) throw new Error("The broker is down");
    published.push(...messages.map(({ value }) => JSON.parse(value).version));
  },
};

const change = (version) => ({
  type: "player.changed",
  key: "a player",
  version,
  time: new Date(),
  data: { playerId: randomUUID(), name: "Dice Fan", sharing: true },
});

function replica() {
  const outbox = createOutbox(db, "test");
  relays.push(outbox.startRelay(transport, log));
  return outbox;
}

beforeEach(async () => {
  db = connect(await databaseWith(SERVICE_MIGRATIONS));
  [relays, published, down] = [[], [], false];
});
afterEach(async () => {
  await Promise.all(relays.map((relay) => relay.stop()));
  await db.destroy();
});

test("a change that fails publishes nothing", async () => {
  const outbox = replica();
  const failing = outbox.transaction(async (_, emit) => {
    await emit(change(1));
    throw new Error("Changed my mind");
  });
  await expect(failing).rejects.toThrow("Changed my mind");
  await outbox.transaction((_, emit) => emit(change(2)));
  await eventually(() => expect(published).toEqual([2]));
});

test("events wait through an outage, then go out in order", async () => {
  down = true;
  const outbox = replica();
  for (const version of [1, 2, 3]) await outbox.transaction((_, emit) => emit(change(version)));
  expect(await outbox.backlog()).toBe(3);
  await sql`update outbox set added_at = added_at - interval '1 hour' where position = 1`.execute(
    db,
  );
  expect(Math.floor((await outbox.oldestSeconds()) / 3600)).toBe(1);
  down = false;
  await eventually(async () => expect(await outbox.backlog()).toBe(0));
  expect(await outbox.oldestSeconds()).toBe(0);
  expect(published).toEqual([1, 2, 3]);
});

test("a row that commits after a later one is not skipped", async () => {
  const outbox = replica();
  await outbox.transaction(async (_, emit) => {
    await emit(change(1));
    await outbox.transaction((_, emitLater) => emitLater(change(2)));
    await eventually(() => expect(published).toEqual([2]));
  });
  await eventually(() => expect(published).toEqual([2, 1]));
});

test("two replicas publish a long backlog once, in order", async () => {
  const versions = Array.from({ length: 450 }, (_, index) => index);
  await createOutbox(db, "test").transaction(async (_, emit) => {
    for (const version of versions) await emit(change(version));
  });
  const [outbox] = [replica(), replica()];
  await eventually(async () => expect(await outbox.backlog()).toBe(0));
  expect(published).toEqual(versions);
});
