import { describeWith, eventually } from "@tixy/testing";
import * as P from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { expectToFitPhone } from "./phone.testkit.ts";
import { follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

const SEATS = "query ($id: ID!) { game(id: $id) { seats { total } } }";
const REVIEW = `query ($id: ID!) { review(gameId: $id) {
  accuracy costliest { turn dice } engineGame { total }
} }`;
const number = (written) => Number(written.replace("−", "-").replace(/[,%]/g, ""));
const gameOn = (page) => ({ id: page.url().split("/").at(-1) });

describeWith(["chromium"], "the engine in a browser", () => {
  const { site, visit } = siteInBrowser();

  test("a game against two CPUs: their turns are shown and can be skipped, up to the standings", async () => {
    const player = await P.signUp(site().visitor());
    const { page, table } = await visit("/cpu", { as: player, ...PHONE });
    const choose = (group, name) =>
      page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();
    await page.getByLabel("Yatzy", { exact: true }).click();
    await choose("Opponents", "2");
    await choose("Cog’s level", "Hard");
    await expectAccessible(page);
    await table.button("Play Yatzy").click();

    const theirTurn = page.getByLabel("Their turn");
    /** Scores with the page's clock stopped, so that the show stands at its first scene. */
    async function scoreAndWatch() {
      await table.roll();
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 120_000);
      await table.scoreAnywhere();
      await eventually(async () => {
        await page.clock.runFor(1);
        expect(await theirTurn.isVisible()).toBe(true);
      });
    }
    await page.clock.install();
    await scoreAndWatch();
    await expectToFitPhone(page, 4);
    const told = [];
    while (await theirTurn.isVisible()) {
      told.push(...(await theirTurn.allInnerTexts()));
      await page.clock.runFor(700);
    }
    expect(told.join(" ")).toMatch(
      /Bolt \(medium\) scores.*Cog \(hard\) rolls \d.*Cog \(hard\) scores/,
    );
    await page.clock.resume();
    const game = gameOn(page);
    const { seats } = await player.ask(SEATS, game);
    await table.button(`Cog (hard): ${seats[2].total}, playing`).waitFor();

    await P.playOn(player, await player.ask(P.LOOK, game), 13);
    await page.reload();
    await scoreAndWatch();
    await table.button("Skip").click();
    await page.clock.resume();
    const standings = page.getByRole("table", { name: "Standings" });
    await standings.getByText("Cog (hard)").waitFor();
    await heading(page, "Dice verified");

    await table.button("Play again").click();
    await table.button("Cog (hard): 0, playing").waitFor();
    await table.button("About this game").click();
    await page.getByRole("switch", { name: "Watch the CPU’s turns" }).uncheck();
    await table.button("Close").click();
    await table.playTurns(1);
    await table.announces(/^Cog \(hard\) scored .* Total \d+\.$/);
    await table.announces("Your turn, 2 of 15.");
    expect(await theirTurn.count()).toBe(0);

    await page.goto(`/players/${player.name}`);
    await page
      .getByLabel("Wins against the CPU")
      .getByText(/^[01] of 1$/)
      .first()
      .waitFor();
  });

  test("in Practice a hint sets its move up, for a visitor too", async () => {
    const { page, table } = await visit("/cpu?variant=TIXY", PHONE);
    await table.button("Practise Tixy").click();
    await sees(page, "it counts for nothing");
    await table.roll();
    await expectToFitPhone(page, 48);
    await table.button("Hints").click();
    await table.button(/^All \d+ moves/).click();
    const face = (await table.faces())[0];
    await table.button(new RegExp(`^call Sixes and keep ${face} `, "i")).click();
    expect(await table.die(1).getAttribute("aria-pressed")).toBe("true");
    await table.roll(1);
    await table.says("You called Sixes");

    await page.setViewportSize({ width: 1280, height: 800 });
    await page
      .getByRole("region", { name: "Hints" })
      .getByText(/^keep \d/)
      .first()
      .waitFor();
    await expectAccessible(page);
  });

  test("a review adds up as written, leads to each decision, and feeds the profile", async () => {
    const player = await P.signUp(site().visitor());
    const games = [await P.playGame(player), await P.playGame(player)];
    const reviews = await Promise.all(games.map((game) => player.ask(REVIEW, game)));
    const { page, table } = await visit("/games", { as: player, ...PHONE });
    await follow(page, "Review");
    await sees(page, "These values are exact");
    const written = await page.getByLabel("Luck and choice").locator("dd").allInnerTexts();
    const [accuracy, par, luck, mistakes, total] = written.map(number);
    expect([par, total]).toEqual([248.4, games[1].mySeat.total]);
    expect(par + luck + mistakes).toBeCloseTo(total, 6);
    expect(reviews[1].accuracy - accuracy).toBeLessThan(0.1);
    await sees(page, `It scores ${reviews[1].engineGame.total},`);
    await expectAccessible(page);

    const [{ turn, dice }] = reviews[1].costliest;
    await follow(page, `Turn ${turn}, roll 1`);
    await page.getByLabel("This move").waitFor();
    expect(await table.faces()).toEqual(dice);

    await site().settled();
    await page.goto(`/players/${player.name}`);
    await page.getByText("Yatzy accuracy as a table").click();
    const charted = page.getByRole("table", { name: "Yatzy accuracy" }).locator("th + td");
    expect((await charted.allInnerTexts()).map(number)).toEqual(
      reviews.map((review) => Math.floor(review.accuracy * 10) / 10),
    );
  });

  test("a Daily's review says what is estimated and what is withheld, and a running game has none", async () => {
    const player = await P.signUp(site().visitor());
    const running = await player.ask(P.START_DAILY);
    const { page } = await visit(`/games/${running.id}/review`, { as: player });
    await sees(page, "once you have filled every box");
    await P.playOn(player, running);
    await page.goto(`/games/${running.id}`);
    await follow(page, "Review");
    await sees(page, "These values are estimates");
    await sees(page, "appears once the day has closed");
  });
});
