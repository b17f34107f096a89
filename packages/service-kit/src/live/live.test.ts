import { describeWith, eventually, startRedis } from "@tixy/testing";
import { createLog } from "../log.ts";
import { rateLimits } from "../rate-limits.ts";
import { memoryLive } from "./memory.ts";
import { redisLive } from "./redis.ts";

/** What both implementations promise. `pair` gives the views of two parts of one site. */
function contract(pair) {
  test("a signal reaches every listener of its channel, and no other", async () => {
    const [one, other] = pair();
    const heard = [];
    await one.listen("dice", (message) => heard.push(`one ${message}`));
    await other.listen("dice", (message) => heard.push(`other ${message}`));
    await other.listen("cards", (message) => heard.push(`cards ${message}`));
    await one.signal("dice", "⚅");
    await eventually(() => expect(heard.sort()).toEqual(["one ⚅", "other ⚅"]));
    expect(other.epoch()).not.toBeNull();
  });

  test("a limit counts each key by itself, says how long to wait, and can give back", async () => {
    const limits = rateLimits(pair()[0]);
    const take = (key) => limits.take("resetMailsPerLogin", key);
    await Promise.all([take("a"), take("a"), take("a"), take("b")]);
    await limits.giveBack("resetMailsPerLogin", "a");
    await take("a");
    const { extensions } = await take("a").catch((error) => error);
    expect(extensions.code).toBe("RATE_LIMITED");
    expect(extensions.retryAfterSeconds).toBeGreaterThan(3000);
    await take("b");
  });
}

describe("in memory", () => {
  const live = memoryLive();
  contract(() => [live, live]);
});

describeWith(["redis"], "on Redis", () => {
  let redis;
  let parts;
  beforeAll(async () => {
    redis = await startRedis();
    parts = await Promise.all([1, 2].map(() => redisLive(redis.address, createLog("silent"))));
  });
  afterAll(async () => {
    await Promise.all(parts.map((live) => live.close()));
    await redis.stop();
  });
  contract(() => parts);

  test("processes share one count", async () => {
    const [one, other] = parts.map(rateLimits);
    for (const limits of [one, other, one]) await limits.take("resetMailsPerLogin", "shared");
    await expect(other.take("resetMailsPerLogin", "shared")).rejects.toThrow("Too many");
  });

  test("a wrong password stops the start, since no wait would mend it", async () => {
    const address = redis.address.replace("//", "//tixy:wrong@");
    await expect(redisLive(address, createLog("silent"))).rejects.toThrow(
      "REDIS_URL does not work: WRONGPASS",
    );
  });

  test("an outage ends the epoch, limits hold through it, and listening resumes", async () => {
    const [one, other] = parts;
    const heard = [];
    await other.listen("back", (message) => heard.push(message));
    const before = other.epoch();

    await redis.stop();
    await eventually(() => expect(other.epoch()).toBeNull());
    await one.signal("back", "lost");
    const limits = rateLimits(one);
    for (const _ of [1, 2, 3]) await limits.take("resetMailsPerLogin", "during");
    await expect(limits.take("resetMailsPerLogin", "during")).rejects.toThrow("Too many");

    redis = await startRedis(redis.port);
    await eventually(async () => {
      await one.signal("back", "heard");
      expect(heard[0]).toBe("heard");
    });
    expect([null, before]).not.toContain(other.epoch());
  });
});
