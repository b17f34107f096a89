import { randomUUID } from "node:crypto";
import { getPort, query } from "@tixy/testing";
import { connect, databaseWith, log } from "./database.testkit.ts";
import { createConsumer, SERVICE_MIGRATIONS } from "./index.ts";

let url;
let db;
beforeEach(async () => {
  url = await databaseWith(SERVICE_MIGRATIONS);
  db = connect(url);
});
afterEach(() => db.destroy());

const event = {
  id: randomUUID(),
  type: "player.changed",
  version: 3,
  time: "2027-01-02T03:04:05.000Z",
  data: { playerId: randomUUID(), name: "Dice Fan", sharing: true },
};
const message = (value) => ({ topic: "tixy.players", key: "k", value });
const valid = message(JSON.stringify(event));
const consumerOf = (handler) =>
  createConsumer({ group: "test", handlers: { "player.changed": handler }, db, log });

test("a handler gets its events parsed, and no other type", async () => {
  const got = [];
  const consumer = consumerOf(async (handled) => got.push(handled));
  await consumer.handle(valid);
  await consumer.handle(message(JSON.stringify({ ...event, type: "from.a.later.release" })));
  expect(got).toEqual([{ ...event, time: new Date(event.time) }]);
  expect(consumer.topics).toEqual(["tixy.players"]);
  expect(await consumer.parkedCount()).toBe(0);
});

test.each([
  ["is not JSON", "{\0"],
  ["has no envelope", "[]"],
  ["breaks its schema", JSON.stringify({ ...event, data: { name: 7 } })],
])("a message that %s is parked, and stays so", async (_, value) => {
  const consumer = consumerOf(async () => {});
  await consumer.handle(message(value));
  expect(await consumer.replayParked()).toMatchObject({ tried: 1, replayed: 0 });
  expect(await consumer.parkedCount()).toBe(1);
});

test("an event that its handler keeps failing on is parked, and replayed once mended", async () => {
  await consumerOf(() => query(url, "select 1 / 0")).handle(valid);
  const got = [];
  const mended = consumerOf(async ({ id }) => got.push(id));
  expect(await mended.parkedCount()).toBe(1);
  expect(await mended.replayParked()).toMatchObject({ tried: 1, replayed: 1 });
  expect([got, await mended.parkedCount()]).toEqual([[event.id], 0]);
});

test.each([
  ["refuses", async () => query(`postgres://127.0.0.1:${await getPort()}/none`, "select")],
  ["ends the connection", () => query(url, "select pg_terminate_backend(pg_backend_pid())")],
])("when the database %s, the event is left to come again", async (_, handler) => {
  const consumer = consumerOf(handler);
  await expect(consumer.handle(valid)).rejects.toThrow();
  expect(await consumer.parkedCount()).toBe(0);
});
