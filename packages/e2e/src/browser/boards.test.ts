import { describeWith } from "@tixy/testing";
import { playDaily, playGame, signUp } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "boards in a browser", () => {
  const { site, visit } = siteInBrowser({ time: new Date("2027-02-28T10:00:00Z") });

  test("a board shows those around me below the top ten, and goes on to them", async () => {
    const players = [];
    for (let count = 0; count < 12; count++) players.push(await signUp(site().visitor()));
    await Promise.all(players.map((player) => playGame(player)));
    await site().settled();
    const board =
      "{ board(kind: FREE_PLAY, variant: YATZY, first: 12) { nodes { player { name } } } }";
    const names = (await site().visitor().ask(board)).nodes.map(({ player }) => player.name);
    const last = players.find(({ name }) => name === names[11]);

    const { page, table } = await visit("/boards?variant=YATZY", { as: last });
    await sees(page, "You are number 12 of 12 players");
    expect(await page.locator("tfoot bdi").allInnerTexts()).toEqual(names.slice(10));
    await table.button("Show more").click();
    await page.locator("tbody").getByText(last.name).waitFor();
    expect(await page.locator("table bdi").allInnerTexts()).toEqual(names);

    await follow(page, "Month");
    await heading(page, "February 2027");
    expect(await page.title()).toBe("Free Play, Yatzy, Month · Boards · Tixy");
    await page.goBack();
    await page.locator("tbody").getByText(last.name).waitFor();
    expect(await page.locator("table bdi").allInnerTexts()).toEqual(names);
  });

  test("dates follow the reader's locale, and the day ends by their clock", async () => {
    await playGame(await signUp(site().visitor()), "KIDS_YATZY");
    await site().settled();
    const { page } = await visit("/boards?variant=KIDS_YATZY&period=DAY", {
      locale: "de-DE",
      timezoneId: "Asia/Kolkata",
    });
    await heading(page, "28. Februar 2027");
    await sees(page, /28\.02\.2027, 15:3\d/);
    await sees(page, /Days end at 0?5:30 your time/);
    await follow(page, "Daily");
    await sees(page, /Ends 0?5:30 your time/);
  });

  test("each kind has its own periods, and an earlier one has an address", async () => {
    await playDaily(await signUp(site().visitor(), { name: "Dice Fan" }));
    site().setTime("2027-03-01T10:00:00Z");
    await site().runJobs();
    const { page } = await visit("/boards?kind=PIPS&variant=YATZY&period=MONTH&on=2027-02-31");
    await heading(page, "Nobody on this board");
    expect(await page.getByLabel("Period").getByRole("link").allInnerTexts()).toEqual([
      "Month",
      "All time",
    ]);

    await follow(page, "Earlier");
    await page.waitForURL(/on=2027-02-01/);
    await page.reload();
    await heading(page, "February 2027");
    await page.getByRole("row", { name: "1 Dice Fan 5" }).waitFor();
    await expectAccessible(page);

    await follow(page, "Tixy Boards");
    await page.getByRole("table", { name: "Tixy Boards" }).getByText("Dice Fan").waitFor();
    await follow(page, "Later");
    await heading(page, "March 2027");
    await follow(page, "Daily Challenge");
    await heading(page, "March 1, 2027");
    await follow(page, "Earlier");
    await follow(page, "Dice Fan");
    await heading(page, "Dice Fan");
  });
});
