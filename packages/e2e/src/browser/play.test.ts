import { sum } from "@tixy/rules";
import { describeWith } from "@tixy/testing";
import { at, ROLL, SCORE } from "../player.testkit.ts";
import { follow, heading, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "playing in a browser", () => {
  const { visit, sitDown } = siteInBrowser();

  test("dice are kept and released, and a reload loses neither them nor the pick", async () => {
    const seated = await sitDown();
    const { page, table } = seated;
    await table.roll();
    const [first, , third] = await table.faces();
    for (const die of [1, 2, 3, 2]) await table.die(die).click();
    await table.box("High in the Free column").click();

    await page.reload();
    await table.says("High in the Free column");
    await table.roll(1);

    expect((await seated.seat()).kept).toEqual([0, 2]);
    const faces = await table.faces();
    expect([faces[0], faces[2]]).toEqual([first, third]);
  });

  test("a box is picked, changed for another, and locked by a second click or by Score", async () => {
    const seated = await sitDown();
    const { page, table } = seated;
    await table.roll();
    const points = sum(await table.faces());
    await table.box("High in the Free column").click();
    await table.says(`High in the Free column: ${points} points`);
    await table.box("Low in the Free column").click();
    expect((await seated.seat()).filled).toEqual([]);

    await table.box("Low in the Free column").click();
    await page.getByLabel(`Low in the Free column, filled with ${points} points`).waitFor();
    await table.roll();
    await table.box("Ones in the Down column").click();
    await table.button(/^Score/).click();
    await table.rollsLeft(3);
    await table.roll();

    const { filled } = await seated.seat();
    expect(filled.map(({ box }) => box)).toEqual(["free.low", "down.ones"]);
  });

  test("what cannot be done says why", async () => {
    const seated = await sitDown();
    const { table } = seated;
    await table.box("Ones in the Free column").click();
    await table.says("Roll the dice before you score");
    await table.roll();
    await table.box("Twos in the Down column").click();
    await table.says("Down fills from the top: Ones is next");
    await table.roll(1);
    await table.box("Ones in the Call column").click();
    await table.says("must be called before the second roll");
    for (const die of [1, 2, 3, 4, 5]) await table.die(die).click();
    await table.afterDoubleClickTime();
    await table.rollButton.click({ force: true });
    await table.says("You are keeping every die");

    expect((await seated.seat()).move).toBe(2);
  });

  test("a Call box can be dropped or changed until the second roll locks it", async () => {
    const seated = await sitDown();
    const { table } = seated;
    await table.roll();
    await table.box("Ones in the Call column").click();
    await table.button(/^Score \d+ now/).waitFor();
    await table.button("Drop the pick").click();
    expect(await table.rollButton.innerText()).toBe("Roll");

    await table.box("Twos in the Call column").click();
    await table.box("Sixes in the Call column").click();
    expect(await table.rollButton.innerText()).toBe("Call and roll");
    await table.roll(1);
    expect((await seated.seat()).called).toBe("call.sixes");

    await table.box("Ones in the Free column").click();
    await table.says("You called Sixes, so this turn must be scored there");
    await table.button(/^Score/).click();
    await table.says("Roll for your next turn");
  });

  test("the table says when only Call boxes are left", async () => {
    const seated = await sitDown();
    const { page, table, player } = seated;
    let { game } = seated;
    for (let turn = 0; turn < 36; turn++) {
      game = await player.ask(ROLL, at(game));
      const { box } = game.mySeat.options.find(({ box }) => !box.startsWith("call."));
      game = await player.ask(SCORE, { ...at(game), box });
    }
    await page.reload();
    await table.roll();
    await table.says("Only Call boxes are left");
    expect(await table.rollButton.getAttribute("aria-disabled")).toBe("true");
  });

  test("a turn is played by keyboard, and announced", async () => {
    const seated = await sitDown();
    const { page, table } = seated;
    const announced = (words: string) =>
      page.getByLabel("What happened").getByText(words).waitFor();
    await table.rollsLeft(3);
    await page.keyboard.press("r");
    await table.rollsLeft(2);
    await announced(`Rolled ${(await table.faces()).join(", ")}.`);
    await page.keyboard.press("2");
    await announced("Kept die 2");
    for (const key of ["ArrowDown", "ArrowRight", "ArrowDown", "Enter", "Enter"]) {
      await page.keyboard.press(key);
    }
    await announced("Twos in the Free column");
    await page.keyboard.press("?");

    expect(await page.getByRole("dialog").innerText()).toContain(seated.game.seedHash);
  });

  test("a game is abandoned only after a confirmation", async () => {
    const seated = await sitDown({ turns: 1 });
    const { page, table } = seated;
    await table.button("About this game").click();
    await table.button("Abandon game").click();
    await table.button("Keep the game").click();
    expect((await seated.seat()).status).toBe("PLAYING");

    await follow(page, "My Games");
    await table.button("Abandon").click();
    await page.getByRole("dialog").getByRole("button", { name: "Abandon" }).click();
    await follow(page, "Results");
    await heading(page, "Game abandoned");
    await heading(page, "Dice verified");
  });

  test("the play screen loads at most 150 KB of compressed JavaScript", async () => {
    const { page, table } = await visit("/");
    await table.roll();
    const bytes = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"))
        .reduce((sum, script) => sum + (script as PerformanceResourceTiming).encodedBodySize, 0),
    );
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(150_000);
  });
});
