import { describeWith } from "@tixy/testing";
import { stopDispensable } from "../guards/outages.testkit.ts";
import * as P from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { figureOf, heading, sees, siteInBrowser } from "./visit.testkit.ts";

const NOT_ANSWERING = "Part of the site is not answering";

describeWith(["chromium"], "with pips, leaderboard, coach and social down, in a browser", () => {
  const { site, visit } = siteInBrowser();
  let player;
  beforeAll(async () => {
    player = await P.signUp(site().visitor());
    await Promise.all([0, 1].map(() => P.playGame(player, "KIDS_YATZY")));
    await site().settled();
    await stopDispensable(site());
  });

  test("a game is played to its results", async () => {
    const game = await P.playOn(player, await player.ask(P.START), 47);
    const { page, table } = await visit(`/games/${game.id}`, { as: player });
    await table.playTurns(1);
    await sees(page, /Counting your pips|Your pips are on their way/);
    expect((await player.ask(P.LOOK, game)).finished).toBe(true);
  });

  test("a profile shows its statistics and their chart", async () => {
    const { page } = await visit(`/players/${player.name}`);
    await heading(page, "Pips and badges did not load");
    await sees(page, "Yatzy for Kids scores as a table");
    expect(await figureOf(page.getByRole("region", { name: "Yatzy for Kids" }), "Games")).toBe(2);
    await expectAccessible(page);
  });

  test("the Daily can be started without its board, and the friends page says why it is empty", async () => {
    const { page } = await visit("/daily", { as: player });
    await page
      .getByRole("main")
      .getByRole("button", { name: /play|start/i })
      .first()
      .waitFor();
    await sees(page, NOT_ANSWERING);
    await page.goto("/friends");
    await sees(page, NOT_ANSWERING);
  });
});
