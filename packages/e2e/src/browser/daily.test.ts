import { DAY_MS } from "@tixy/rules";
import { describeWith, eventually } from "@tixy/testing";
import { playDaily, playOn, START_DAILY, signUp } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { figureOf, follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "the Daily Challenge in a browser", () => {
  const { site, visit } = siteInBrowser({ time: new Date("2027-03-01T10:00:00Z") });
  let rival;
  let toBeat: number;

  beforeAll(async () => {
    rival = await signUp(site().visitor(), { name: "Dice Fan" });
    toBeat = (await playDaily(rival)).mySeat.total;
    await site().settled();
  });

  test("a visitor sees the score to beat, the board, the day's end and an invitation", async () => {
    const { page } = await visit("/daily/2027-03-01", { timezoneId: "Asia/Tokyo", ...PHONE });
    await page.getByRole("row", { name: "Dice Fan" }).waitFor();
    expect(await figureOf(page, "Score to beat")).toBe(toBeat);
    expect(await page.getByRole("timer").innerText()).toMatch(/^13:5\d:\d\d$/);
    await sees(page, /Ends 9:00\sAM your time/);
    await expectAccessible(page);
    await follow(page, "Sign up free");
    await page.waitForURL(/next=%2Fdaily$/);
  });

  test("an attempt is started, resumed, shared, and verified once its day closes", async () => {
    const player = await signUp(site().visitor(), { sharing: false });
    const { page, table } = await visit("/daily", { as: player });
    await sees(page, "whatever your sharing setting");
    await table.button("Start today’s challenge").click();
    await sees(page, `score to beat ${toBeat}`);
    await table.button("About this game").click();
    await heading(page, "About this game");
    expect(await table.button("Abandon").count()).toBe(0);

    await playOn(player, await player.ask(START_DAILY), 47);
    await page.goto("/daily");
    await follow(page, "Resume at turn 48");
    await table.playTurns(1);
    await sees(page, "You earned 5 pips");
    await sees(page, /You are number [12] of 2 players/);
    await heading(page, "Dice not verified yet");
    const total = await figureOf(page, "Total");

    // As on a site without HTTPS.
    await page.evaluate(() => {
      Object.defineProperties(navigator, { clipboard: {}, share: {} });
      addEventListener("copy", () => sessionStorage.setItem("copied", String(getSelection())));
    });
    await table.button("Share my result").click();
    await sees(page, "Copied.");
    expect((await page.evaluate(() => sessionStorage.copied)).split("\n")).toEqual([
      "Tixy Daily Challenge, March 1, 2027",
      `🎲 ${total} points`,
      expect.stringMatching(/^🏆 Number [12] of 2$/),
      `${site().url}/daily/2027-03-01`,
    ]);
    await expectAccessible(page);

    await follow(page, "Move by move");
    await sees(page, "Roll 1:");
    await follow(page, "Back to the results");
    await heading(page, "Dice not verified yet");
    site().advance(DAY_MS);
    // The page ignores a return while its question from before midnight is still on its way.
    await eventually(async () => {
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      expect(await page.getByRole("heading", { name: "Dice verified" }).count()).toBe(1);
    });
  });

  test("an open tab moves to the new day, and the old one keeps its board and seed", async () => {
    site().setTime("2027-03-02T12:00:00Z");
    const { page } = await visit("/daily", { as: rival });
    await sees(page, "1 day in a row");
    site().advance(DAY_MS);
    await page.clock.setSystemTime(Date.now() + DAY_MS);
    await heading(page, "Wednesday");
    await sees(page, "Finish today’s to start a streak");

    await follow(page, "March 1, 2027");
    await sees(page, `You scored ${toBeat}`);
    await sees(page, (await rival.ask('{ daily(date: "2027-03-01") { seed } }')).seed);
    await page.getByRole("row", { name: "Dice Fan" }).waitFor();
    await expectAccessible(page);
    await page.goto("/daily/2031-01-01");
    await heading(page, "No challenge on this day");
  });

  test("a device that slept through midnight learns that its attempt is late", async () => {
    site().setTime("2027-03-04T12:00:00Z");
    const { id } = await playOn(rival, await rival.ask(START_DAILY), 47);
    const { page, table } = await visit(`/games/${id}`, { as: rival });
    await sees(page, "be the first to finish");

    site().advance(DAY_MS);
    await page.clock.setSystemTime(Date.now() + DAY_MS);
    await sees(page, "it now counts for 5 pips only");
    await table.playTurns(1);
    await sees(page, "counts for no board or streak");
    await sees(page, "You earned 5 pips");
    expect(await table.button("Share").count()).toBe(0);
  });
});
