import { VARIANT_IDS, VARIANTS } from "@tixy/rules";
import { describeWith, eventually } from "@tixy/testing";
import type { Page } from "playwright-core";
import { LOOK, playOn, signUp } from "../player.testkit.ts";
import * as T from "../table.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { siteInBrowser } from "./visit.testkit.ts";

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const focused = (page: Page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Steers with the arrows, as the eye would, to the nearest box whose name has these words. */
async function steerTo(page: Page, words: string) {
  for (let step = 0; step < 20; step++) {
    const arrow = await page.evaluate((words) => {
      const here = document.activeElement;
      if (!here.closest("table")) return "ArrowDown";
      if (here.ariaLabel.includes(words)) return null;
      const from = here.getBoundingClientRect();
      const [{ x, y }] = [...document.querySelectorAll(`td [aria-label*="${words}"]`)]
        .map((box) => box.getBoundingClientRect())
        .map(({ x, y }) => ({ x: Math.round(x - from.x), y: Math.round(y - from.y) }))
        .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
      if (x !== 0) return x > 0 ? "ArrowRight" : "ArrowLeft";
      return y > 0 ? "ArrowDown" : "ArrowUp";
    }, words);
    if (!arrow) return;
    await press(page, arrow);
  }
  throw new Error(`The arrows do not lead to "${words}".`);
}

/** Waits for a roll in the page, frame by frame, which is much quicker than a locator's retries. */
async function roll(page: Page, rollsLeft = 2) {
  await press(page, "r");
  await page.waitForFunction(
    (left) => document.querySelector(`main [aria-label^="${left} roll"]`) !== null,
    rollsLeft,
  );
}

async function scoreAnywhere(page: Page) {
  await steerTo(page, ", playable for ");
  await press(page, "Enter", "Enter");
}

/** The names of what has a role, in the tree that Chromium hands to a screen reader. */
async function namesByRole(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  return (wanted: string) =>
    nodes
      .filter(({ ignored, role }) => !ignored && role?.value === wanted)
      .map(({ name }) => name?.value);
}

describeWith(["chromium"], "playing by keyboard and by ear", () => {
  const { site, visit, sitDown } = siteInBrowser();
  const named = (...names: string[]) =>
    Promise.all(names.map((name) => signUp(site().visitor(), { name })));

  test.each(VARIANT_IDS)(
    "%s is played to its end, on a pad that is a real table",
    async (variant) => {
      const { boxes, rows, dice, forChildren } = VARIANTS[variant];
      // Tixy has every kind of column. The others need only their last turns, and their own pad.
      const turnsLeft = variant === "TIXY" ? boxes.size : 7;
      const { page, table, seat } = await sitDown({ variant, turns: boxes.size - turnsLeft });
      await table.rollsLeft(3);
      await roll(page);
      await table.announces(`Rolled ${(await table.faces()).join(", ")}.`);
      await press(page, "1", "2", `${dice}`, "2");
      await table.announces("Released die 2");
      await roll(page, 1);
      expect((await seat()).kept).toEqual([0, dice - 1]);

      const names = await namesByRole(page);
      expect(names("rowheader")).toEqual(expect.arrayContaining(rows.map(({ name }) => name)));
      const { options } = await seat();
      for (const { box, points } of options) {
        const spoken = `${boxes.get(box).name}, playable for ${points}`;
        expect(names("cell")).toContainEqual(expect.stringContaining(spoken));
      }

      await scoreAnywhere(page);
      for (let turn = 1; turn < turnsLeft; turn++) {
        await roll(page);
        await scoreAnywhere(page);
      }
      await table.announces("The game is over.");
      await table.announces(` ${(await seat()).total}.`.replace("-", "−"));
      const end = forChildren ? "Well done!" : "Well played";
      await eventually(async () => expect(await focused(page)).toBe(end));
    },
  );

  test("a box is called, and the keys are listed and can be turned off", async () => {
    const { page, table, seat } = await sitDown();
    await table.rollsLeft(3);
    await roll(page);
    await steerTo(page, "Twos in the Call column");
    await press(page, "Enter", "Escape");
    expect(await focused(page)).toMatch("Twos in the Call column, playable");
    await press(page, "ArrowDown", "Enter");
    await table.says(/^Threes: score \d+ points now, or call it/);
    await roll(page, 1);
    expect(await focused(page)).toMatch("Threes in the Call column, called, worth");
    await press(page, "4", "d");
    const faces = await table.faces();
    await table.announces(`Dice ${faces.join(", ")}. Keeping ${faces[3]}. 1 roll left.`);
    await press(page, "s");
    await table.announces(/^Scored \d+ points: Threes in the Call column\.$/);
    await table.announces(/^Total \d+\.$/);

    await press(page, "?");
    const list = page.getByRole("dialog", { name: "Keys" });
    expect(await list.locator("kbd").allInnerTexts()).toEqual(
      "R 1–5 Arrows Enter S Esc D M ?".split(" "),
    );
    await expectAccessible(page);
    await press(page, "Tab", "Space", "Escape");
    await list.waitFor({ state: "detached" });
    expect(await page.getByLabel("Keys").locator("kbd").allTextContents()).toEqual([
      "Arrows",
      "Enter",
    ]);
    await press(page, "r", "ArrowUp", "Enter");
    await table.says("Roll the dice before you score");
    expect((await seat()).move).toBe(3);
  });

  test("two at one device play a whole team game", async () => {
    const { page, table } = await visit("/?variant=YATZY&teams=true");
    for (let turn = 0; turn < 15; turn++) {
      await table.says(`Player ${(turn % 2) + 1}, roll the dice.`);
      await roll(page);
      if (turn < 2) {
        await press(page, "3");
        await roll(page, 1);
      }
      await scoreAnywhere(page);
    }
    await page.getByText("threw 17 rolls again").waitFor();
  });

  test("partners at two devices hear each other's moves", async () => {
    const pair = await named("Port", "Starboard");
    const { id } = await T.sitDown(pair, { teams: true });
    const [roller, keeper] = await Promise.all(pair.map((as) => visit(`/games/${id}`, { as })));
    await roller.table.says("You roll and score");
    await keeper.table.says("You keep this turn");
    await roll(roller.page);
    const faces = await roller.table.faces();
    await keeper.table.announces(`Rolled ${faces.join(", ")}.`);
    await press(keeper.page, "2", "5", "r");
    await roller.table.announces(`To keep: ${faces[1]}, ${faces[4]}.`);
    await press(roller.page, "Escape");
    await roller.table.roll(1);
    await scoreAnywhere(roller.page);
    await keeper.table.announces(/^Scored \d+ points?: /);
    await keeper.table.says("You roll and score");
  });

  test("a table's events are announced, and chat takes no key for a move", async () => {
    const [listener, mate] = await named("Listener", "Mate");
    const game = await T.sitDown([listener, mate], { sameDice: true });
    const { page, table } = await visit(`/games/${game.id}`, { as: listener });
    await table.button(/^Mate: 0, playing/).waitFor();
    const { filled, total } = (await T.playTurn(mate, game)).mySeat;
    await table.announces(/^Mate scored\.$/);

    await roll(page);
    await press(page, "c");
    await page.keyboard.type("r12 sdm?");
    await press(page, "Enter");
    await page.getByRole("log").getByText("r12 sdm?").waitFor();
    expect((await listener.ask(LOOK, game)).mySeat.move).toBe(1);
    expect(await page.locator('main [aria-pressed="true"]').count()).toBe(1);
    await page.keyboard.type("unsent");
    await press(page, "Escape");
    await scoreAnywhere(page);
    const [{ box, points }] = filled;
    await table.announces(
      `Mate scored ${points} points: ${VARIANTS.YATZY.boxes.get(box).name}. Total ${total}.`,
    );
    await table.announces("Your turn, 2 of 15.");

    await page.setViewportSize(PHONE.viewport);
    await table.button("Players and chat").waitFor();
    await mate.ask(T.SAY, { ...game, text: "Over to you" });
    await page.getByRole("status", { name: "Just said" }).getByText("Over to you").waitFor();
    await press(page, "c", "End", "!");
    expect(await page.getByLabel("Message").inputValue()).toBe("unsent!");
    await press(page, "Escape");

    await mate.ask(T.LEAVE, game);
    await table.announces("Mate dropped out of the game.");
    await playOn(listener, await listener.ask(LOOK, game));
    await table.announces("The game is over.");
    await eventually(async () => expect(await focused(page)).toBe("You win!"));
  });

  test("a player who waits in a phone's chat hears the table go on", async () => {
    const [waiter, slow] = await named("Waiter", "Slow");
    const game = await T.sitDown([waiter, slow]);
    await T.playTurn(waiter, game);
    const { page, table } = await visit(`/games/${game.id}`, { as: waiter, ...PHONE });
    await table.says("Waiting for Slow.");
    await table.button("Players and chat").tap();
    await T.playTurn(slow, game);
    await table.announces("Roll for your next turn.");
    await table.announces("Your turn, 2 of 15.");

    const heard = (await namesByRole(page))("StaticText");
    expect(heard.filter((words) => /^(Slow scored|Your turn|Roll for)/.test(words))).toHaveLength(
      3,
    );
    await expectAccessible(page);
  });

  test("the focus is not lost while the CPU plays, and a key leads to the hints", async () => {
    const player = await signUp(site().visitor());
    const start = (kind: string) =>
      player.ask(`mutation { startGame(variant: YATZY, ${kind}) { id } }`);
    const { page, table } = await visit(`/games/${(await start("cpus: [EASY]")).id}`, {
      as: player,
    });
    await table.button(/^Bolt/).waitFor();
    // However slow the machine, the CPU's turn stays at its first glance until it is skipped.
    await page.evaluate(() => {
      const after = setTimeout;
      window.setTimeout = (act, ms) => (ms >= 750 ? 0 : after(act, ms));
    });
    await roll(page);
    await scoreAnywhere(page);
    await page.waitForFunction(() => document.activeElement.textContent === "Skip");
    await press(page, "Escape");
    await table.announces("Your turn, 2 of 15.");
    expect(await focused(page)).toBe("Roll");

    await page.goto(`/games/${(await start("practice: true")).id}`);
    await table.rollsLeft(3);
    await roll(page);
    await page.getByLabel("Moves, best first").waitFor();
    await press(page, "h", "Enter");
    await table.announces("Ready to ");
  });
});
