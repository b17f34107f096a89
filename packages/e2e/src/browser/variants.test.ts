import { randomUUID } from "node:crypto";
import { VARIANT_IDS, VARIANTS } from "@tixy/rules";
import { adviceFor, writeChance } from "@tixy/rules/advice";
import { describeWith } from "@tixy/testing";
import { asGuest, LOOK, playGame, playOn, START, signUp } from "../player.testkit.ts";
import { faultsOn } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { expectToFitPhone } from "./phone.testkit.ts";
import { figureOf, fillIn, follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

/** Its first turn opens with five twos, and its second with five threes. */
const TWO_YAHTZEES = "e757f".padStart(64, "0");

const padOn = (page) => page.getByRole("region", { name: "Score pad" });
const cellsOf = (page, row: string) =>
  padOn(page).locator(`tr:has(th:has-text("${row}")) td`).allInnerTexts();

describeWith(["chromium"], "the variants in a browser", () => {
  const { site, visit, sitDown } = siteInBrowser();

  /** A copy of a new game with other dice, since the service remembers those of the original. */
  async function sitDownWithSeed(variant: string, seed: string, turns: number) {
    const player = await asGuest(site().visitor());
    const [original, id] = [await player.ask(START, { variant }), randomUUID()];
    const copy = (table: string, key: string, changes: object) =>
      site().sql(
        `insert into game.${table} select (jsonb_populate_record(old, $1)).*
         from game.${table} old where ${key} = $2`,
        [changes, original.id],
      );
    await copy("games", "id", { id, seed: `\\x${seed}` });
    await copy("seats", "game_id", { game_id: id });
    await playOn(player, { ...original, id }, turns);
    return visit(`/games/${id}`, { as: player, ...PHONE });
  }

  test.each(VARIANT_IDS)("%s is chosen, fits a 375×667 phone and is played out", async (id) => {
    const { name, boxes, dice, unit, forChildren } = VARIANTS[id];
    const player = await asGuest(site().visitor());
    const { page, table } = await visit("/", { as: player, ...PHONE });
    await table.button("more games").tap();
    await page.getByRole("dialog").getByText(name, { exact: true }).tap();
    await table.roll();
    await table.die(dice).tap();
    await table.playable.last().tap();
    await expectToFitPhone(page, boxes.size + dice + 2);

    const started = await player.ask(LOOK, { id: page.url().split("/").at(-1) });
    expect([started.variant, started.mySeat.dice]).toEqual([id, await table.faces()]);
    await playOn(player, started, boxes.size - 1);
    await page.reload();
    await table.playTurns(1);
    await heading(page, forChildren ? "Well done!" : "Dice verified");
    const { total } = (await player.ask(LOOK, { id: started.id })).mySeat;
    if (forChildren) await sees(page, `Total ${total}`);
    else expect(await figureOf(page, unit ? "Points" : "Total")).toBe(total);
  });

  test("the longest ways in fit their button on a 320 px phone", async () => {
    const player = await asGuest(site().visitor());
    const narrow = { ...PHONE, viewport: { width: 320, height: 568 } };
    const { page } = await visit("/?variant=MAXI_YATZY", { as: player, ...narrow });
    const overflowOf = (name: string) =>
      page.getByRole("link", { name }).evaluate((link) => {
        const words = document.createRange();
        words.selectNodeContents(link);
        return words.getBoundingClientRect().width - link.clientWidth;
      });
    expect(await overflowOf("Learn Maxi Yatzy")).toBeLessThan(0);
    await player.ask(START, { variant: "KIDS_YATZY" });
    await page.reload();
    expect(await overflowOf("Resume")).toBeLessThan(0);
  });

  test("a joker bars the other boxes, says why, and earns its bonus", async () => {
    const { page, table } = await sitDownWithSeed("YAHTZEE", TWO_YAHTZEES, 1);
    await table.roll();
    await table.says("This joker must go in Threes. It earns a bonus of 100 too.");
    expect(await table.playable.count()).toBe(1);
    expect(await table.box("Full house").getAttribute("aria-label")).toBe(
      "Full house, barred. This joker must go in Threes.",
    );
    expect(await cellsOf(page, "Yahtzee bonus")).toEqual(["0"]);

    await table.scoreAnywhere();
    await sees(padOn(page), "Total 165");
    expect(await cellsOf(page, "Yahtzee bonus")).toEqual(["+100"]);
    expect(await faultsOn(page)).toEqual([]);
  });

  test("Balut's pad shows each goal and the points earned", async () => {
    const { page, table } = await sitDownWithSeed("BALUT", TWO_YAHTZEES, 1);
    await table.roll();
    await table.box("Balut, box 3").tap();
    await table.says("The Balut row fills from the left: box 2 is next.");
    await table.box("Balut, box 2").tap();
    await table.says("Balut, box 2: 35. Tap it again");
    await table.box("Balut, box 2").tap();
    await sees(page, "Points 4");

    expect(await cellsOf(page, "Balut")).toEqual(["30", "35", "", "", "2/4", "4 of 8"]);
    expect((await cellsOf(page, "Fours")).slice(4)).toEqual(["0/52", "0 of 2"]);
    expect(await cellsOf(page, "Sum of all boxes")).toEqual(["65/300", "pending"]);
    expect(await padOn(page).locator("thead svg").count()).toBe(0);
    expect(await faultsOn(page)).toEqual([]);
  });

  test("a child finds big dice and no link, until a grown-up unlocks the site", async () => {
    const { page, table } = await sitDown({ variant: "KIDS_YATZY", turns: 6, ...PHONE });
    const waysOut = () => page.locator("a, dialog").count();
    await table.roll();
    await page.keyboard.press("?");
    await heading(page, "Keys");
    expect(await page.locator("a").count()).toBe(0);
    await table.button("Close").tap();
    expect(await waysOut()).toBe(0);
    expect((await table.die(1).boundingBox())?.width).toBeGreaterThan(90);
    expect(await faultsOn(page)).toEqual([]);

    await table.scoreAnywhere();
    await heading(page, "Well done!");
    await expectToFitPhone(page, 1);
    expect(await waysOut()).toBe(0);
    await table.button("Play again").tap();
    await table.says("Roll the dice!");
    expect(await waysOut()).toBe(0);

    await table.button("Grown-ups").tap();
    await fillIn(page, { "What is seven times eight?": "7" }, "Unlock");
    await sees(page, "That is not it.");
    await fillIn(page, { "What is seven times eight?": " 56" }, "Unlock");
    await table.button("more games").waitFor();
    await table.roll();
    await table.button("Grown-ups").waitFor();
    expect(await waysOut()).toBe(0);
  });

  test("each rules page has its own rules, tips and odds", async () => {
    const { page } = await visit("/how-to-play", PHONE);
    for (const id of VARIANT_IDS) {
      const { name, rows, joker, extraBonus, awards = [] } = VARIANTS[id];
      const { tips, odds } = adviceFor(id);
      await page.getByRole("main").getByRole("link", { name, exact: true }).tap();
      await heading(page, `How to play ${name}`);
      const text = await page.getByRole("main").textContent();
      const wanted = [
        ...[...rows, ...awards, joker ?? [], extraBonus ?? []].flat().map(({ rule }) => rule),
        ...(joker?.steps ?? []),
        ...tips.map((tip) => tip.text),
        ...odds.map(
          (line) => line.label + writeChance(line.firstRoll) + writeChance(line.wholeTurn),
        ),
      ];
      expect(wanted.filter((words) => !text?.includes(words))).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    await sees(page, "11 in 36");
    expect(await faultsOn(page)).toEqual([]);
  });

  test("boards, personal best and statistics are per variant, and in its unit", async () => {
    const player = await signUp(site().visitor());
    const balut = (await playGame(player, "BALUT")).mySeat.total;
    const kids = (await playGame(player, "KIDS_YATZY")).mySeat.total;
    const points = `${balut} ${Math.abs(balut) === 1 ? "point" : "points"}`.replace("-", "−");
    await site().settled();

    const { page } = await visit("/boards?variant=KIDS_YATZY", { as: player });
    await sees(page, `Your personal best in Yatzy for Kids is ${kids}, from 1 game.`);
    await follow(page, "Balut");
    await sees(page, `Your personal best in Balut is ${points}, from 1 game.`);
    await page.getByRole("columnheader", { name: "Points" }).waitFor();

    await follow(page.getByRole("main"), player.name);
    const bestIn = (name: string) =>
      page.getByRole("region", { name }).locator('dt:text-is("Best") + dd').innerText();
    expect([await bestIn("Balut"), await bestIn("Yatzy for Kids")]).toEqual([points, `${kids}`]);
  });
});
