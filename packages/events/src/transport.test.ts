import { randomUUID } from "node:crypto";
import { describeWith, eventually, startKafka } from "@tixy/testing";
import { connect, databaseWith, log } from "./database.testkit.ts";
import { kafkaTransport, LOG_MIGRATIONS, postgresLog } from "./index.ts";

/** What both transports promise. Each call of `open` stands for another process. */
function contract(open) {
  let cleanUps;
  let topic;
  let group;
  beforeEach(() => {
    cleanUps = [];
    [topic, group] = [randomUUID(), randomUUID()];
  });
  afterEach(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

  async function publish(messages) {
    const transport = open();
    await transport.publish(messages);
    await transport.close();
  }

  function read({ before = async (_message) => {}, ...subscriber } = {}) {
    const transport = open();
    const got = [];
    async function handle(message) {
      await before(message);
      got.push(message);
    }
    const subscription = transport.subscribe({ group, topics: [topic], ...subscriber, handle });
    let stopping;
    const stop = () => (stopping ??= subscription.stop().then(() => transport.close()));
    cleanUps.push(stop);
    return { got, stop, values: () => got.map(({ value }) => value) };
  }

  const say = (...values) => values.map((value) => ({ topic, key: "one key", value }));
  const numbered = (count) =>
    Array.from({ length: count }, (_, n) => ({ topic, key: `key ${n % 7}`, value: `骰 ${n}` }));
  const byKey = (messages) => messages.toSorted((a, b) => a.key.localeCompare(b.key));

  test("each new group gets everything from the beginning, each key in order", async () => {
    const messages = numbered(250);
    await publish(messages.slice(0, 120));
    const readers = [read(), read({ group: randomUUID() })];
    await publish(messages.slice(120));
    for (const { got } of readers) {
      await eventually(() => expect(byKey(got)).toEqual(byKey(messages)));
    }
  });

  test("one key's messages can together be more than a broker takes at once", async () => {
    const values = Array.from({ length: 150 }, (_, n) => String(n).padEnd(10_000));
    await publish(say(...values));
    const reader = read();
    await eventually(() => expect(reader.got).toHaveLength(values.length));
    expect(reader.values()).toEqual(values);
  });

  test("a group reads its own topics and no other", async () => {
    const [second, other] = [randomUUID(), randomUUID()];
    await publish([other, second, topic].map((name) => ({ topic: name, key: "k", value: name })));
    const reader = read({ topics: [topic, second] });
    await eventually(() => expect(reader.values().sort()).toEqual([topic, second].sort()));
  });

  test("a group goes on where it stopped", async () => {
    await publish(say("a", "b"));
    const first = read();
    await eventually(() => expect(first.values()).toEqual(["a", "b"]));
    await first.stop();
    await publish(say("c"));
    const second = read();
    await eventually(() => expect(second.values()).toContain("c"));
    expect(second.values()).toEqual(["c"]);
  });

  test("a group's lag counts what it has yet to read, from any process", async () => {
    const watcher = open();
    cleanUps.push(() => watcher.close());
    const quiet = randomUUID();
    const lag = () => watcher.lag({ group, topics: [topic, quiet] });
    await publish(numbered(20));
    expect(await lag()).toEqual({ [topic]: 20, [quiet]: 0 });
    const reader = read();
    await eventually(async () => expect(await lag()).toEqual({ [topic]: 0, [quiet]: 0 }));
    await reader.stop();
    await publish(numbered(3));
    expect(await lag()).toEqual({ [topic]: 3, [quiet]: 0 });
  });

  test("a message that fails comes again, and holds back the later ones of its key", async () => {
    await publish(say("a", "b", "c"));
    let failures = 0;
    const reader = read({
      async before({ value }) {
        if (value === "b" && ++failures <= 4) throw new Error("The database is down");
      },
    });
    await eventually(() => expect(reader.values()).toContain("c"));
    expect([...new Set(reader.values())]).toEqual(["a", "b", "c"]);
    expect(failures).toBe(5);
  });

  test("two members of a group get every message between them", async () => {
    const messages = numbered(60);
    await publish(messages.slice(0, 1));
    const [one, other] = [read(), read()];
    await publish(messages.slice(1));
    await eventually(() => expect(new Set([...one.values(), ...other.values()]).size).toBe(60));
  });
}

describe("the Postgres log", () => {
  let url;
  beforeAll(async () => {
    url = await databaseWith(LOG_MIGRATIONS);
  });
  contract(() => postgresLog(connect(url), log));
});

describeWith(["kafka"], "Kafka", () => {
  let kafka;
  beforeAll(async () => {
    kafka = await startKafka();
  });
  afterAll(() => kafka.stop());
  contract(() => kafkaTransport({ brokers: [kafka.address] }, log));
});
