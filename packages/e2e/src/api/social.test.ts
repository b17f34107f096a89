import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const { CHAT, SAY, SEE_SEATS } = T;
const MINUTE = 60_000;

let site;
beforeAll(async () => {
  site = await startTestSite({ RATE_LIMITS: "on" });
});
afterAll(() => site.stop());

const texts = async (reader, range) =>
  (await reader.ask(CHAT, range)).messages.map(({ text }) => text);
const about = (actor, mutation, { id }, more = "") =>
  actor.ask(`mutation { ${mutation}(playerId: "${id}" ${more}) { friendship } }`);
const contacts = async (player) =>
  (await player.ask("{ me { contacts { friendship blocked } } }")).contacts;

describe("friends", () => {
  test("a player is found by the start of their name, asked, accepted and dropped", async () => {
    const [one, other] = await T.accounts(site, 2);
    const found = await one.ask(
      `{ players(search: " ${other.name.slice(0, -1).toUpperCase()}") { id } }`,
    );
    expect(found).toEqual([{ id: other.id }]);
    for (const search of ["%", " ", "guest"])
      expect(await one.ask(`{ players(search: "${search}") { id } }`)).toEqual([]);

    expect(await about(one, "befriend", other)).toEqual({ friendship: "ASKED" });
    expect(await contacts(other)).toMatchObject([{ friendship: "ASKING" }]);
    expect(await about(other, "befriend", one)).toEqual({ friendship: "FRIENDS" });
    await about(other, "unfriend", one);
    expect([await contacts(one), await contacts(other)]).toEqual([[], []]);
    await expect(about(one, "befriend", { id: crypto.randomUUID() })).rejects.toThrow(
      "no such player",
    );
  });

  test("nothing from a blocked player arrives, and they cannot sit down at the blocker's table", async () => {
    const [blocker, blocked] = await T.accounts(site, 2);
    await about(blocker, "befriend", blocked);
    await about(blocked, "befriend", blocker);
    await about(blocker, "setBlocked", blocked, "blocked: true");
    expect(await about(blocked, "befriend", blocker)).toEqual({ friendship: "ASKED" });
    expect(await contacts(blocker)).toEqual([{ friendship: "NONE", blocked: true }]);

    const theirs = await blocked.ask(T.CREATE, { invite: [blocker.name] });
    expect(await blocker.ask(T.SEE, theirs)).toBeNull();
    expect((await blocker.ask("{ me { tables { nodes { id } } } }")).tables.nodes).toEqual([]);
    expect((await blocked.refused(T.JOIN, await blocker.ask(T.CREATE))).code).toBe("FORBIDDEN");
  });
});

describe("chat", () => {
  test("text stays as it was typed, once, and pages both ways", async () => {
    const [one, other] = await T.accounts(site, 2);
    const table = await T.sitDown([one, other]);
    const typed = `<b>🎲</b> '; drop table messages; -- <@${one.id}> [A]`;
    const first = await one.ask(SAY, {
      ...table,
      text: ` ${typed}\r\nbye\u202e\u0007 `,
      requestId: "1",
    });
    expect(await one.ask(SAY, { ...table, text: typed, requestId: "1" })).toEqual(first);
    const later = [];
    for (const text of "abcd") later.push(await other.ask(SAY, { ...table, text }));

    expect(await texts(other, table)).toEqual([`${typed}\nbye`, ..."abcd"]);
    expect(await texts(other, { ...table, last: 2 })).toEqual([..."cd"]);
    expect(await texts(other, { ...table, last: 2, before: later[2].id })).toEqual([..."ab"]);
    expect(await texts(other, { ...table, last: 2, after: first.id })).toEqual([..."ab"]);
    await about(one, "setMuted", other, "muted: true");
    expect(await texts(one, table)).toEqual([first.text]);
  });

  test("it is for members, within limits of length and rate", async () => {
    const [host, invited] = await T.accounts(site, 2);
    const { id } = await host.ask(T.CREATE, { invite: [invited.name] });
    for (const text of [" \n", "🎲".repeat(501)])
      expect((await host.refused(SAY, { id, text })).field).toBe("text");
    for (let count = 0; count < 20; count++) await host.ask(SAY, { id, text: "🎲".repeat(500) });
    expect((await host.refused(SAY, { id, text: "One more" })).code).toBe("RATE_LIMITED");
    expect(await texts(invited, { id })).toEqual([]);
    expect((await invited.refused(SAY, { id, text: "Hello" })).code).toBe("FORBIDDEN");
    expect((await host.refused(CHAT, { id, after: "x" })).field).toBe("after");
  });
});

describe("nudges", () => {
  const NUDGE = "mutation ($id: ID!, $playerId: ID!) { nudge(tableId: $id, playerId: $playerId) }";
  const VOTE =
    "mutation ($id: ID!, $playerId: ID!) { voteToRemove(tableId: $id, playerId: $playerId) { id } }";
  const aim = (table, { id }) => ({ ...table, playerId: id });
  const nudgesOf = async (player) => (await player.ask("{ me { nudges { from { id } } } }")).nudges;
  const statuses = async (player, table) =>
    (await player.ask(SEE_SEATS, table)).seats.map(({ status }) => status);

  test("one a minute reaches a player who has not scored, and lapses when they do", async () => {
    const [waits, slow] = await T.accounts(site, 2);
    const table = await T.sitDown([waits, slow]);
    await T.playTurn(waits, table);
    expect((await slow.refused(NUDGE, aim(table, waits))).code).toBe("FORBIDDEN");
    await waits.ask(NUDGE, aim(table, slow));
    expect((await waits.refused(NUDGE, aim(table, slow))).code).toBe("RATE_LIMITED");
    expect(await nudgesOf(slow)).toEqual([{ from: { id: waits.id } }]);
    expect(await texts(slow, table)).toEqual([`${waits.name} nudged ${slow.name}.`]);

    site.advance(4 * MINUTE);
    await T.playTurn(slow, table);
    await T.playTurn(waits, table);
    expect((await waits.refused(VOTE, aim(table, slow))).code).toBe("FORBIDDEN");
    expect(await nudgesOf(slow)).toEqual([]);
  });

  test.each([
    ["LIVE", 3 * MINUTE],
    ["RELAXED", 48 * 60 * MINUTE],
  ])(
    "at a %s table all the others can remove a seat after its time, even the host's",
    async (pace, patience) => {
      const [host, one, other] = await T.accounts(site, 3);
      const table = await T.sitDown([host, one, other], { pace });
      // A nudge from someone who has not scored either starts no clock.
      await one.ask(NUDGE, aim(table, host));
      site.advance(patience);
      for (const player of [one, other]) await T.playTurn(player, table);
      await one.ask(NUDGE, aim(table, host));
      site.advance(patience - MINUTE);
      await other.ask(NUDGE, aim(table, host));
      expect((await one.refused(VOTE, aim(table, host))).message).toContain("long enough");

      site.advance(MINUTE);
      for (const _ of ["first", "retry"]) await one.ask(VOTE, aim(table, host));
      expect(
        await other.ask(`{ table(id: "${table.id}") { holdUps { secondsLeft votes { id } } } }`),
      ).toEqual({
        holdUps: [{ secondsLeft: 0, votes: [{ id: one.id }] }],
      });
      await other.ask(VOTE, aim(table, host));
      expect(await statuses(one, table)).toEqual(["FORFEITED", "PLAYING", "PLAYING"]);
    },
  );

  test("two absent players cannot freeze a table by not voting", async () => {
    const [waits, ...absent] = await T.accounts(site, 3);
    const table = await T.sitDown([waits, ...absent]);
    await T.playTurn(waits, table);
    for (const player of absent) {
      await waits.ask(NUDGE, aim(table, player));
      site.advance(3 * MINUTE);
    }
    for (const player of absent) await waits.ask(VOTE, aim(table, player));
    expect(await statuses(waits, table)).toEqual(["PLAYING", "FORFEITED", "FORFEITED"]);
  });

  test.each([
    ["leaves", 0, (silent, table) => silent.ask(T.LEAVE, table), "FORFEITED"],
    ["finishes and leaves", 7, (silent, table) => silent.ask(T.LEAVE, table), "FINISHED"],
    ["is overdue too", 0, (_, __) => site.advance(MINUTE), "PLAYING"],
  ])(
    "a vote carries by itself once the seat that has not voted %s",
    async (_, turns, go, status) => {
      const players = await T.accounts(site, 3);
      const [waits, slow, silent] = players;
      const table = await T.sitDown(players, { variant: "KIDS_YATZY" });
      for (let turn = 1; turn < turns; turn++)
        for (const player of players) await T.playTurn(player, table);
      await T.playTurn(waits, table);
      if (turns) await T.playTurn(silent, table);
      await waits.ask(NUDGE, aim(table, slow));
      site.advance(MINUTE);
      if (!turns) await waits.ask(NUDGE, aim(table, silent));
      site.advance(2 * MINUTE);
      await waits.ask(VOTE, aim(table, slow));
      await site.runJobs();
      expect((await statuses(waits, table))[1]).toBe("PLAYING");

      await go(silent, table);
      await site.runJobs();
      expect((await statuses(waits, table)).slice(1)).toEqual(["FORFEITED", status]);
    },
  );

  test("the vote of one who has left removes nobody", async () => {
    const [leaves, slow, other] = await T.accounts(site, 3);
    const table = await T.sitDown([leaves, slow, other]);
    await T.playTurn(leaves, table);
    await leaves.ask(NUDGE, aim(table, slow));
    site.advance(3 * MINUTE);
    await leaves.ask(NUDGE, aim(table, other));
    await leaves.ask(VOTE, aim(table, slow));
    await leaves.ask(T.LEAVE, table);
    site.advance(3 * MINUTE);
    await site.runJobs();
    expect(await statuses(slow, table)).toEqual(["FORFEITED", "PLAYING", "PLAYING"]);
  });
});
