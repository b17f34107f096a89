import { DAY_MS, VARIANTS } from "@tixy/rules";
import { describeWith } from "@tixy/testing";
import { at, playGame, playOn, ROLL, SCORE, START, signUp } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { figureOf, follow, sees, siteInBrowser } from "./visit.testkit.ts";

const LOOK_BACK = `query ($id: ID!) { game(id: $id) { moves { dice } pips { amount } } }`;

const markOf = (face: number, box: string) =>
  `[aria-label^="${VARIANTS.TIXY.boxes.get(box)?.name},"][aria-label$="Lucky Die ${face}"]`;

/** Scores every hand in its poorest box, so that the same dice can surely do better. */
async function playPoorly(player) {
  let game = await player.ask(START, { variant: "YATZY" });
  const totals: number[] = [];
  while (!game.finished) {
    game = await player.ask(ROLL, at(game));
    const [{ box }] = game.mySeat.options.toSorted((a, b) => a.points - b.points);
    game = await player.ask(SCORE, { ...at(game), box });
    totals.push(game.mySeat.total);
  }
  return { id: game.id, totals };
}

describeWith(["chromium"], "pips and finished games in a browser", () => {
  const { site, visit } = siteInBrowser({ time: new Date("2027-03-10T10:00:00Z") });

  test("a start screen that stays open across midnight shows the new Lucky Die", async () => {
    const marked = async () => {
      const { face, box } = await site().visitor().ask("{ luckyDie { face box } }");
      return markOf(face, box);
    };
    const { page } = await visit("/");
    await page.locator(await marked()).waitFor();

    site().advance(DAY_MS);
    await page.clock.setSystemTime(Date.now() + DAY_MS);
    await page.locator(await marked()).waitFor();
  });

  test("a game keeps its day's Lucky Die, and its pips reach Pip Activity", async () => {
    const player = await signUp(site().visitor());
    const { face, box } = await player.ask("{ luckyDie { face box } }");
    const { id } = await playOn(player, await player.ask(START), 47);
    const marked = markOf(face, box);
    const { page, table } = await visit("/", { as: player, ...PHONE });
    await page
      .getByLabel("At stake")
      .getByRole("img", { name: String(face) })
      .waitFor();
    await page.locator(marked).waitFor();

    site().advance(DAY_MS);
    await page.goto(`/games/${id}`);
    await page.locator(marked).waitFor();
    await table.playTurns(1);
    await sees(page, "You earned");
    const [{ amount }, lucky] = (await player.ask(LOOK_BACK, { id })).pips;
    const pips = amount + (lucky?.amount ?? 0);
    await sees(page, `You earned ${pips} pip`);

    await follow(page, "Pip Activity");
    await sees(page, `${1200 - pips} pips to your next badge`);
    expect([await figureOf(page, "Lifetime"), await figureOf(page, "Pending")]).toEqual([0, pips]);
    site().advance(DAY_MS);
    await site().runJobs();
    await page.reload();
    await page.getByRole("link", { name: "Free Play finished" }).waitFor();
    expect(await figureOf(page, "This month")).toBe(pips);
    await expectAccessible(page);
  });

  test("a Re-Play runs beside its original, and a higher total wins the badge", async () => {
    const player = await signUp(site().visitor());
    const { totals } = await playPoorly(player);
    const { page, table } = await visit("/games", { as: player });
    await table.button("Re-Play").click();
    await sees(page, `${totals.at(-1)} to beat`);
    await table.playTurns(1);
    await sees(page, `original: ${totals[0]} by now`);

    const running = "{ me { games(finished: false) { nodes { id mySeat { move rollsUsed } } } } }";
    const { mySeat } = await playOn(player, (await player.ask(running)).games.nodes[0]);
    await page.reload();
    await sees(page, `by ${mySeat.total - Number(totals.at(-1))} point`);
    await page.getByText("Both totals as a table").click();
    expect(await page.locator("details td:last-child").allInnerTexts()).toEqual(totals.map(String));
    await expectAccessible(page);

    await site().settled();
    await follow(page, "Profile");
    await page
      .getByRole("listitem")
      .filter({ hasText: /Re-Play Winner\s*Won:/ })
      .waitFor();
    await follow(page, "My Games");
    await sees(page, "Yatzy · Re-Play");
  });

  test("a finished game is stepped through by button, slider and keys", async () => {
    const player = await signUp(site().visitor());
    const { id, totals } = await playPoorly(player);
    const { moves } = await player.ask(LOOK_BACK, { id });
    await site().settled();
    const { page, table } = await visit(`/games/${id}/moves`);
    await sees(page, `Roll 1: ${moves[0].dice.join(", ")}`);
    await table.button("Next move").click();
    await sees(page, `Scored ${totals[0]} point`);
    await page.getByRole("slider").fill("10");
    expect(await table.faces()).toEqual(moves[10].dice);
    for (const key of ["PageDown", "ArrowRight"]) await page.keyboard.press(key);
    expect(await page.getByRole("slider").inputValue()).toBe("13");
    await page.keyboard.press("End");
    await sees(page.getByLabel("Score pad"), `Total ${totals.at(-1)}`);
    await expectAccessible(page);
  });

  test("a voided game says so in My Games and on its results screen", async () => {
    const player = await signUp(site().visitor());
    const { id } = await playGame(player);
    await site().tixy("void-game", id, "--reason", "A test").prints(/void/i);
    const { page } = await visit("/games", { as: player });
    await sees(page, "Free Play · voided");
    await follow(page, "Results");
    await sees(page, "This game was voided");
  });
});
