import { sum } from "@tixy/rules";
import { describeWith, eventually } from "@tixy/testing";
import { at, ROLL, SCORE } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { follow, heading, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "playing in a browser", () => {
  const { visit, sitDown } = siteInBrowser();

  test("kept dice and the pick outlast a turned phone and a reload", async () => {
    const seated = await sitDown(PHONE);
    const { page, table } = seated;
    await table.roll();
    const [first, , third] = await table.faces();
    for (const die of [1, 2, 3, 2]) await table.die(die).click();
    await table.box("High in the Free column").click();

    await page.setViewportSize({ width: 667, height: 375 });
    await table.says("High in the Free column");
    // As when a phone closes the app.
    await page.evaluate(() => sessionStorage.clear());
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

  test("a first game's tips move and cover nothing, and stay away once dismissed", async () => {
    const { page, table } = await sitDown(PHONE);
    const tip = page.getByRole("note", { name: "Tip" });
    const layout = () =>
      Promise.all(
        [page.getByLabel("Score pad"), page.getByLabel("Dice"), table.rollButton].map((part) =>
          part.boundingBox(),
        ),
      );
    await table.rollsLeft(3);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const atFirst = await layout();
    async function read(words: string) {
      await tip.getByText(words).waitFor();
      await table.announces(words);
      expect(await layout()).toEqual(atFirst);
      const [slip, text] = [await tip.boundingBox(), await tip.locator("p").boundingBox()];
      const [pad, dice] = atFirst;
      expect(slip.y).toBeGreaterThanOrEqual(pad.y + pad.height);
      expect(slip.y + slip.height).toBeLessThanOrEqual(dice.y);
      expect(text.height).toBeLessThanOrEqual(slip.height);
    }
    const dismiss = () => table.button("Got it").tap();

    await table.roll();
    await read("to keep them");
    await dismiss();
    await read("Down fills from the top");
    await dismiss();
    await page.reload();
    await table.says("Tap dice to keep them");
    expect(await tip.count()).toBe(0);

    await table.scoreAnywhere();
    await read("a bonus of 30");
    await table.roll();
    await read("the turn must end there");
    await table.box("High in the Free column").tap();
    await read("(High − Low) × Ones");
    await expectAccessible(page);
    await dismiss();

    await table.button("Drop the pick").tap();
    await table.button("About this game").tap();
    await table.button("Tips again").tap();
    await table.button("Close").tap();
    await tip.getByText("Down fills from the top").waitFor();
  });

  test("sound and vibration are off and unloaded until asked for, and then remembered", async () => {
    const { page, table } = await sitDown(PHONE);
    await page.addInitScript(() => {
      const made = Object.assign(window, { sounds: 0, vibrations: 0 });
      for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (when) {
          made.sounds++;
          start.call(this, when);
        };
      }
      navigator.vibrate = () => ++made.vibrations > 0;
    });
    const made = () =>
      page.evaluate(`({
        sounds, vibrations,
        loaded: performance.getEntriesByType("resource").some(({ name }) => /synthesiser/.test(name)),
      })`);
    await page.reload();
    await table.roll();
    expect(await made()).toEqual({ sounds: 0, vibrations: 0, loaded: false });

    await table.button("About this game").tap();
    await page.getByRole("switch", { name: "Sound" }).check();
    await page.getByRole("switch", { name: "Vibration" }).check();
    await page.reload();
    await table.die(1).tap();
    await eventually(async () =>
      expect(await made()).toEqual({ sounds: 1, vibrations: 1, loaded: true }),
    );

    await page.keyboard.press("m");
    await table.announces("Sound off.");
    await table.roll(1);
    expect((await made()).sounds).toBe(1);
  });

  test("a box shows its worth once it is picked, or at once for a player who wants that", async () => {
    const { page, table } = await sitDown({ variant: "YATZY" });
    await table.roll();
    expect(await table.box("Chance").innerText()).toBe("");
    await table.button("About this game").click();
    await page.getByRole("switch", { name: "Show every box’s worth" }).check();
    await table.button("Close").click();
    expect(await table.box("Chance").innerText()).toBe(`${sum(await table.faces())}`);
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
