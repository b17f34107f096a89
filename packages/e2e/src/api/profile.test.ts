import { parse } from "csv-parse/sync";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

const STATISTICS = `query ($name: String!) { player(name: $name) { statistics {
  facesThrown scores(variant: YATZY) { total }
  variants { variant games forfeits best mean tixys diceRolled }
} } }`;

let site;
beforeEach(async () => {
  site = await startTestSite({ time: "2027-03-03T12:00:00Z" });
});
afterEach(() => site.stop());

const download = (file, { cookie }) => fetch(`${site.url}/export/${file}`, { headers: { cookie } });

test("statistics add up a player's ended games, and are public while sharing is on", async () => {
  const [guest, player] = [await P.asGuest(site.visitor()), await P.signUp(site.visitor())];
  const games = [await P.playGame(guest), await P.playGame(player)];
  await guest.ask(P.SIGN_IN, { login: player.name, password: P.PASSWORD });
  const begun = await P.playOn(player, await player.ask(P.START, { variant: "YATZY" }), 2);
  const ended = [...games, await player.ask(P.ABANDON, P.at(begun))];
  await player.ask(P.ROLL, P.at(await player.ask(P.START)));
  await site.settled();

  const faces = [0, 0, 0, 0, 0, 0];
  for (const { id } of ended) {
    const { moves } = await player.ask(`{ game(id: "${id}") { moves { kind dice } } }`);
    for (const face of moves.flatMap(({ kind, dice }) => (kind === "ROLL" ? dice : [])))
      faces[face - 1]++;
  }
  const totals = games.map(({ mySeat }) => mySeat.total);
  const tixys = ended.reduce((sum, { mySeat }) => sum + mySeat.tixys, 0);
  const figures = { best: Math.max(...totals), mean: (totals[0] + totals[1]) / 2, tixys };
  const statistics = {
    facesThrown: faces,
    scores: totals.map((total) => ({ total })),
    variants: [{ variant: "YATZY", games: 2, forfeits: 1, diceRolled: 160, ...figures }],
  };
  expect(await site.visitor().ask(STATISTICS, player)).toEqual({ statistics });

  await player.ask("mutation { setSharing(sharing: false) { id } }");
  await site.settled();
  expect(await site.visitor().ask(STATISTICS, player)).toEqual({ statistics: null });
  expect(await player.ask(STATISTICS, player)).toEqual({ statistics });
});

test("a download holds every game and pip, but no seed that is still secret", async () => {
  const player = await P.signUp(site.visitor());
  const [finished, daily] = [await P.playGame(player, "TIXY"), await P.playDaily(player)];
  for (let count = 0; count < 21; count++) await player.ask(P.START);
  await site.settled();

  const data = await (await download("tixy-data.json", player)).json();
  expect(data.account).toMatchObject({ email: player.email, player: { name: player.name } });
  expect(data.games).toHaveLength(23);
  expect(data.games.filter(({ seed }) => seed).map(({ id }) => id)).toEqual([finished.id]);
  expect(data.games.find(({ id }) => id === daily.id).moves).toHaveLength(96);
  expect(data.pips).toContainEqual(
    expect.objectContaining({ cause: "DAILY_FINISH", gameId: daily.id }),
  );

  const response = await download("tixy-games.csv", player);
  expect(response.headers.get("content-disposition")).toBe('attachment; filename="tixy-games.csv"');
  const rows = parse(await response.text(), { columns: true, bom: true });
  expect(rows.map(({ id }) => id)).toEqual(data.games.map(({ id }) => id));
  const { seed, mySeat } = finished;
  expect(rows.at(-1)).toMatchObject({ total: `${mySeat.total}`, voided: "false", seed });
  expect(rows.at(-1).started_at).toMatch(/^2027-03-03T12:/);
  expect((await download("tixy-data.json", site.visitor())).status).toBe(401);
});

test("a download that cannot be whole fails, rather than ending short", async () => {
  await site.stop();
  site = await startTestSite({ LOG_LEVEL: "silent" });
  const player = await P.signUp(site.visitor());
  await site.sql("alter table pips.ledger rename to hidden");
  await expect(
    download("tixy-data.json", player).then((response) => response.text()),
  ).rejects.toThrow();
  await site.sql("alter table game.games rename to hidden");
  await player.send(P.START);
  expect((await download("tixy-games.csv", player)).status).toBe(500);
});

test("deleting an account takes its name from every table, and leaves others' pips", async () => {
  const DELETE = "mutation ($password: String!) { deleteAccount(password: $password) }";
  const stays = await P.signUp(site.visitor());
  const leaves = await P.signUp(site.visitor(), {
    name: "Leaving Soon",
    email: "leaving@example.org",
  });
  await P.playDaily(stays);
  const game = await P.playDaily(leaves);
  const elsewhere = site.visitor(leaves.cookie);
  await site.settled();
  expect((await leaves.refused(DELETE, { password: "wrong" })).field).toBe("password");
  await leaves.ask(DELETE, { password: P.PASSWORD });
  expect(await elsewhere.ask("{ me { id } }")).toBeNull();

  // Both played alike, so the earlier finish beats the one that was deleted before the night.
  site.setTime("2027-03-04T00:01:00Z");
  await site.runJobs();
  expect((await stays.ask("{ me { pips { lifetime } } }")).pips.lifetime).toBe(6);
  for (const kind of ['DAILY, on: "2027-03-03"', "TIXY_BOARDS", "PIPS"]) {
    const { nodes } = await stays.ask(`{ board(kind: ${kind}) { nodes { player { id } } } }`);
    expect(nodes).toEqual([{ player: { id: stays.id } }]);
  }
  expect(await stays.ask(P.LOOK, game)).toBeNull();

  const everything = await site.everythingStored();
  expect(everything).toContain(stays.name);
  expect(everything).not.toMatch(/leaving/i);
  expect((await P.signUp(site.visitor(), { name: "Leaving Soon" })).id).not.toBe(leaves.id);
});
