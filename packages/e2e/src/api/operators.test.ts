import { randomUUID } from "node:crypto";
import { eventually } from "@tixy/testing";
import { act, action, auditOf, printed } from "../operator.testkit.ts";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import { openSocket } from "../table.testkit.ts";

let site;
let operator;
beforeAll(async () => {
  site = await startTestSite({ LOG_LEVEL: "silent" });
  operator = await P.signUp(site.visitor(), { name: "Night Porter" });
  await printed(
    site.tixy("grant-operator", "night", "PORTER", "--reason", "First", "--by", "root"),
  );
});
afterAll(() => site.stop());

const ME = "{ me { id } }";
const account = (form = {}) => P.signUp(site.visitor(), form);

test("the first operator is made in a shell, and that is in the log", async () => {
  expect(await operator.ask("{ me { operator } }")).toEqual({ operator: true });
  expect(await auditOf(operator)).toMatchObject([
    {
      action: "GRANT_OPERATOR",
      shellUser: "root",
      player: { name: "Night Porter" },
      reason: "First",
    },
  ]);
  expect(await printed(site.tixy("audit"))).toMatch(
    /Z {2}root \(shell\) {2}GRANT_OPERATOR Night Porter\n {2}Why: First\n {2}DONE/,
  );
});

test("nobody else sees anything or takes any action, nor does a former operator", async () => {
  const [former, guest] = [await account(), await P.asGuest(site.visitor())];
  await act(operator, "grantOperator", { player: former.email });
  expect(await former.ask("{ ops { running { id } } }")).toEqual({ running: [] });
  await act(operator, "revokeOperator", { player: former.name });

  const { fields } = await guest.ask(`{ __type(name: "Mutation") {
    fields { name type { ofType { name } } args { name type { ofType { name } } } }
  } }`);
  const attempts = fields
    .filter(({ type }) => type.ofType?.name === "OpsEntry")
    .map(({ name, args }) => {
      const needed = args.filter(({ type }) => type.ofType);
      const sample = ({ type }) => (type.ofType.name === "Float" ? 1 : former.name);
      return action(name, Object.fromEntries(needed.map((arg) => [arg.name, sample(arg)])));
    });
  expect(attempts).toHaveLength(11);
  const before = await auditOf(operator);
  for (const attempt of [...attempts, "{ ops { running { id } } }"]) {
    const refusals = [former, guest, site.visitor()].map((who) => who.refused(attempt));
    expect((await Promise.all(refusals)).map(({ code }) => code)).toEqual([
      "FORBIDDEN",
      "ACCOUNT_REQUIRED",
      "UNAUTHENTICATED",
    ]);
  }
  expect(await auditOf(operator)).toEqual(before);
});

test.each([
  ["suspendPlayer", { player: "Nobody" }, "player", "No account has"],
  ["suspendPlayer", { player: "Night Porter" }, "player", "Revoke the role first"],
  ["revokeOperator", { player: "Night Porter" }, "player", "Only another operator"],
  ["liftSuspension", { player: "Night Porter" }, "player", "not suspended"],
  ["renamePlayer", { player: "Night Porter", name: "Guest" }, "name", "kept for guests"],
  ["runOvernight", { reason: " \n" }, "reason", "Say why"],
  ["runOvernight", { reason: "x".repeat(501) }, "reason", "at most 500"],
  ["voidGame", { game: "12" }, "game", "Give a game's id"],
  ["voidGame", { game: randomUUID() }, "game", "no game with that id"],
  ["correctPips", { player: "Night Porter", pips: 0.3 }, "pips", "whole or half"],
  ["correctPips", { player: "Night Porter", pips: 1, day: "2999-01-01" }, "day", "a day to come"],
  ["rebuildService", { service: "accounts" }, "service", "reads events"],
  ["demoSeason", { days: 0 }, "days", "1 to 90"],
  ["demoSeason", {}, undefined, "This site has players"],
])("%s refuses %j", async (name, form, field, words) => {
  const refusal = await operator.refused(action(name, form));
  expect([refusal.field, refusal.message]).toEqual([field, expect.stringContaining(words)]);
});

test("a suspension from a shell ends sessions, sockets and the key, until it is lifted", async () => {
  const player = await account();
  const headers = { authorization: `Bearer ${await player.ask("mutation { newApiKey }")}` };
  const keyStatus = async () =>
    (await fetch(`${site.url}/api/v1/boards/daily`, { headers })).status;
  const socket = openSocket(player);
  await socket.send(`subscription ${ME}`).until(({ id }) => expect(id).toBe(player.id));
  const working = await keyStatus();
  expect(working).not.toBe(401);

  await printed(site.tixy("suspend-player", player.email, "--reason", "Scouted the Daily"));
  // Each of these is cached at the gateway, which the command's process cannot reach by itself.
  expect([await player.ask(ME), await keyStatus()]).toEqual([null, 401]);
  expect(await socket.closedWith()).toBe(4403);
  const login = { login: player.name, password: P.PASSWORD };
  expect((await player.refused(P.SIGN_IN, login)).message).toContain("suspended");
  expect((await operator.ask("{ ops { suspended { id } } }")).suspended).toEqual([
    { id: player.id },
  ]);

  await act(operator, "liftSuspension", { player: player.id });
  expect((await player.ask(P.SIGN_IN, login)).id).toBe(player.id);
  expect(await keyStatus()).toBe(working);
});

test("a new name reaches the boards, and both names go with the account", async () => {
  const player = await account({ name: "Rude Handle" });
  await P.playGame(player, "KIDS_YATZY");
  const taken = action("renamePlayer", { player: "rude handle", name: "NIGHT porter" });
  expect((await operator.refused(taken)).message).toContain("taken");
  expect(
    await act(operator, "renamePlayer", { player: "rude handle", name: " Polite  Handle" }),
  ).toMatchObject({ operator: { name: "Night Porter" }, detail: "Rude Handle → Polite Handle" });
  await site.settled();
  expect(await site.sql("select name from leaderboard.players where id = $1", [player.id])).toEqual(
    [{ name: "Polite Handle" }],
  );

  await player.ask(`mutation { deleteAccount(password: "${P.PASSWORD}") }`);
  await site.settled();
  expect(await site.everythingStored()).not.toMatch(/(Rude|Polite) Handle/i);
  expect(await auditOf(operator, 1)).toMatchObject([{ player: { name: "Former player" } }]);
});

test("a correction that is sent twice, or resumed after a crash, is written once", async () => {
  const player = await account();
  const form = { player: player.name, pips: -1.5, reason: "Paid twice", requestId: "one" };
  const { id } = await act(operator, "correctPips", form);
  expect((await act(operator, "correctPips", form)).id).toBe(id);
  const [{ day }] = await site.sql("select day::text from pips.ledger where player_id = $1", [
    player.id,
  ]);
  const input = { id, playerId: player.id, pips: -1.5, reason: "Paid twice", day };
  await site.sql("update accounts.audit set state = 'RUNNING', orders = $1 where id = $2", [
    JSON.stringify([{ service: "pips", command: "correctPips", input }]),
    id,
  ]);
  await site.services[0].runJobs();
  await act(operator, "correctPips", form);
  const { pips } = await player.ask("{ me { pips { activity { nodes { amount reason } } } } }");
  expect(pips.activity.nodes).toEqual([{ amount: -1.5, reason: "Paid twice" }]);
});

test("parked events are shown, and replayed once their cause is gone", async () => {
  const eventsOf = async () => {
    const query = "{ ops { parts { name events { parked latestParked { topic error } } } } }";
    return (await operator.ask(query)).parts.find(({ name }) => name === "leaderboard").events;
  };
  await site.sql("alter table leaderboard.players add constraint fussy check (name <> 'Odd One')");
  const { id } = await account({ name: "Odd One" });
  await eventually(async () =>
    expect(await eventsOf()).toEqual({
      parked: 1,
      latestParked: [{ topic: "tixy.players", error: expect.stringContaining("fussy") }],
    }),
  );
  // More than one step's worth, which can never go through.
  await site.sql(`insert into leaderboard.parked_events (topic, key, value, error)
    select 'junk', '', '{', '' from generate_series(1, 120)`);
  const replay = () => act(operator, "replayParked", { service: " Leaderboard" });
  expect(await replay()).toMatchObject({ outcome: "Replayed: 0. Still parked: 121.", done: 121 });

  await site.sql("alter table leaderboard.players drop constraint fussy");
  expect((await replay()).outcome).toBe("Replayed: 1. Still parked: 120.");
  expect(await site.sql("select name from leaderboard.players where id = $1", [id])).toEqual([
    { name: "Odd One" },
  ]);
});

test("every part is up, with figures from its own metrics", async () => {
  await eventually(async () => {
    const { parts } = await operator.ask(`{ ops { parts {
      name up history { perSecond p95Ms } lastMinute { replicas poolLimit } gamesLastHour { name count }
    } } }`);
    const [gateway, accounts, game] = parts;
    for (const part of parts) expect(part).toMatchObject({ up: true, lastMinute: { replicas: 1 } });
    expect(gateway.history.some(({ perSecond, p95Ms }) => perSecond > 0 && p95Ms > 0)).toBe(true);
    expect(accounts.lastMinute.poolLimit).toBeGreaterThan(0);
    expect(game.gamesLastHour).toContainEqual({ name: "FREE_PLAY", count: 1 });
  });
});
