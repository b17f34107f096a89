import { newDatabase } from "@tixy/testing";
import { makeOperator, printed } from "../operator.testkit.ts";
import * as P from "../player.testkit.ts";
import { scoutedGame } from "../scout.testkit.ts";
import { runTixy, startTestSite } from "../site.testkit.ts";

let site;
let games;
beforeAll(async () => {
  const DATABASE_URL = await newDatabase();
  const output = await printed(runTixy(["demo-season", "--days", "3"], { DATABASE_URL }));
  games = Number(/3 days, (\d+) games/.exec(output)[1]);
  site = await startTestSite({ DATABASE_URL });
  await site.runJobs();
});
afterAll(() => site.stop());

const dayBefore = (days) => new Date(site.now() - days * 86_400_000).toISOString().slice(0, 10);

test("a site that has never run gets a season that was really played, and paid once", async () => {
  const { nodes } = await site
    .visitor()
    .ask(
      `{ board(kind: DAILY, on: "${dayBefore(2)}") { nodes { gameId score player { name } } } }`,
    );
  expect(nodes.length).toBeGreaterThanOrEqual(2);
  for (const { gameId, score, player } of nodes) {
    const { seats, moves } = await site
      .visitor()
      .ask(`{ game(id: "${gameId}") { seats { total filled { box } } moves { kind } } }`);
    expect([player.name.slice(0, 5), seats[0].total, seats[0].filled.length]).toEqual([
      "Demo ",
      score,
      48,
    ]);
    expect(moves.length).toBeGreaterThan(2 * 48);
  }
  expect(await site.sql("select from game.seats where game_finished_at <= now()")).toHaveLength(
    games,
  );

  const beaten = await site.sql(
    "select half_pips / 2 as pips from pips.ledger where day = $1 and cause = 'DAILY_BEATEN' order by 1",
    [dayBefore(2)],
  );
  expect(beaten).toEqual(nodes.slice(1).map((_, index) => ({ pips: index + 1 })));
  expect(await site.sql("select from pips.ledger where cause = 'CORRECTION'")).toEqual([]);
  expect(
    (await site.visitor().ask("{ board(kind: PIPS) { totalCount } }")).totalCount,
  ).toBeGreaterThan(1);
  expect(await printed(site.tixy("demo-season"), 1)).toContain("This site has players");
});

test("scouted dice stand out among the day's top results", async () => {
  const seed = "5c".repeat(32);
  await site.sql("update daily_challenge.days set seed = decode($1, 'hex') where day = $2", [
    seed,
    dayBefore(0),
  ]);
  const [cheat, honest] = [await P.signUp(site.visitor()), await P.signUp(site.visitor())];
  let game = await cheat.ask(P.START_DAILY);
  for (const { type, ...move } of scoutedGame(seed)) {
    game = await cheat.ask(type === "roll" ? P.ROLL : P.SCORE, { ...P.at(game), ...move });
  }
  await makeOperator(site, honest);
  await site.settled();

  const { topResults } =
    await honest.ask(`{ ops { topResults(day: "${dayBefore(0)}", mode: "DAILY") {
    gameId grade { luck deviations }
  } } }`);
  const { grade } = topResults.find(({ gameId }) => gameId === game.id);
  expect(grade.luck).toBe((await cheat.ask(`{ review(gameId: "${game.id}") { luck } }`)).luck);
  expect(grade.deviations).toBeGreaterThan(3);
});
