import { setTimeout } from "node:timers/promises";
import { hashSeed } from "@tixy/rules";
import { describeWith, eventually } from "@tixy/testing";
import type { Page, Route } from "playwright-core";
import { ABANDON, asGuest, START } from "../player.testkit.ts";
import * as T from "../table.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { tableOn } from "./table.testkit.ts";
import { fillIn, heading, siteInBrowser } from "./visit.testkit.ts";

/** Steps between the page and the site, for the next request of one operation. */
async function intercept(page: Page, operation: string, handle: (route: Route) => Promise<void>) {
  let waiting = true;
  await page.route("**/graphql", (route) => {
    if (!waiting || route.request().postDataJSON().operationName !== operation) {
      return route.fallback();
    }
    waiting = false;
    return handle(route);
  });
}

const altered = (alter) => async (route: Route) => {
  const json = await (await route.fetch()).json();
  alter(json.data);
  await route.fulfill({ json });
};

/** Taps Roll, and counts the dice that are in motion when the next frame is about to be drawn. */
const movingAfterTap = ({ rollButton }) =>
  rollButton.evaluate(async (button) => {
    // A kept die may still be landing from the roll before.
    const earlier = new Set(document.getAnimations());
    button.click();
    await new Promise(requestAnimationFrame);
    const dice = [...document.querySelectorAll('button[aria-label^="Die "]')];
    const moves = (animation) =>
      !earlier.has(animation) && animation.effect.getKeyframes().some((frame) => frame.transform);
    return dice.filter((die) => die.getAnimations({ subtree: true }).some(moves)).length;
  });

describeWith(["chromium"], "the unusual, in a browser", () => {
  const { site, visit, sitDown } = siteInBrowser();

  test.each(["reduce", "no-preference"])(
    "a double click rolls once, with motion set to %s",
    async (reducedMotion) => {
      const { page, table, seat } = await sitDown({ reducedMotion });
      // However slow the machine, the page sees no time pass between the two clicks.
      await page.evaluate("{ const now = performance.now(); performance.now = () => now }");
      await table.rollButton.dblclick({ delay: 60 });
      await table.rollsLeft(2);
      await table.afterDoubleClickTime();
      expect((await seat()).move).toBe(1);
    },
  );

  test("the dice tumble before the site has answered, and land on its faces", async () => {
    const { page, table } = await visit("/", { reducedMotion: "no-preference" });
    let answer = () => {};
    const held = new Promise<void>((resolve) => {
      answer = resolve;
    });
    await intercept(page, "ContinueAsGuest", (route) => held.then(() => route.fallback()));
    const rolled = page.waitForResponse((response) =>
      /"Roll"/.test(response.request().postData() ?? ""),
    );

    expect(await movingAfterTap(table)).toBe(5);
    answer();
    await table.rollsLeft(2);

    expect(await table.faces()).toEqual((await (await rolled).json()).data.roll.mySeat.dice);
  });

  test("with 200 ms of latency the dice move in the frame of the tap, unless motion is reduced", async () => {
    const { page, table, seat } = await sitDown({ reducedMotion: "no-preference" });
    await table.rollsLeft(3);
    await page.route("**/graphql", (route) => setTimeout(200).then(() => route.fallback()));
    await table.roll();
    await table.die(1).click();
    expect(await movingAfterTap(table)).toBe(4);
    await table.rollsLeft(1);

    // The next turn does not wait for the score to be answered either.
    await table.scoreAnywhere();
    expect(await movingAfterTap(table)).toBe(5);
    await table.announces("Total");
    await table.rollsLeft(2);
    expect(await seat()).toMatchObject({ move: 4, dice: await table.faces() });

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.reload();
    expect(await movingAfterTap(table)).toBe(0);
    await table.rollsLeft(1);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test("of two tabs, the one behind catches up when it moves or is looked at", async () => {
    const { page, table, seat } = await sitDown();
    const otherPage = await page.context().newPage();
    const other = tableOn(otherPage);
    await otherPage.goto(page.url());
    await other.rollsLeft(3);
    await table.roll();
    await table.roll(1);

    await other.rollButton.click();
    await other.says("You have caught up");
    expect(await other.faces()).toEqual(await table.faces());
    expect((await seat()).move).toBe(2);

    await table.roll(0);
    await otherPage.evaluate(() => window.dispatchEvent(new Event("focus")));
    await other.rollsLeft(0);
  });

  test("a roll whose answer is lost is sent again, and counts once", async () => {
    const { page, table, seat } = await sitDown();
    await intercept(page, "Roll", (route) => route.fetch().then(() => route.abort()));
    await table.roll();
    expect(await seat()).toMatchObject({ move: 1, dice: await table.faces() });
  });

  test("a player who goes offline is told, and the move goes through afterwards", async () => {
    const { page, table, seat } = await sitDown();
    await table.rollsLeft(3);
    await page.context().setOffline(true);
    await page.getByText("You are offline").waitFor();
    await table.rollButton.click();
    await page.context().setOffline(false);
    await table.rollsLeft(2);
    expect((await seat()).move).toBe(1);
  });

  test("a message is no draft once it is sent, though the chat was closed meanwhile", async () => {
    const players = await T.accounts(site(), 2);
    const { id } = await T.sitDown(players);
    const { page, table } = await visit(`/games/${id}`, { as: players[0], ...PHONE });
    await intercept(page, "Say", (route) =>
      table
        .button("Close")
        .tap()
        .then(() => route.fallback()),
    );
    await table.button("Players and chat").tap();
    await fillIn(page, { Message: "Just once" }, "Send");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await table.button("Players and chat").tap();
    await page.getByRole("log").getByText("Just once").waitFor();
    await eventually(async () => expect(await page.getByLabel("Message").inputValue()).toBe(""));
  });

  test("a game that is abandoned on a list's second page leaves the list", async () => {
    const player = await asGuest(site().visitor());
    for (let game = 0; game < 11; game++) await player.ask(START);
    const { page, table } = await visit("/games", { as: player });
    const running = page.getByRole("region", { name: "In progress" }).getByRole("listitem");
    await table.button("Show more").click();
    await running.nth(10).getByRole("button", { name: "Abandon" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Abandon" }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await heading(page, "Finished");
    await eventually(async () => expect(await running.count()).toBe(10));
  });

  test("a score that fails is taken back aloud, and the kept dice and the pick return", async () => {
    const { page, table, seat } = await sitDown();
    const errors = [{ message: "Not just now.", extensions: { code: "RATE_LIMITED" } }];
    await intercept(page, "Score", (route) => route.fulfill({ json: { errors } }));
    await table.roll();
    await table.die(2).click();
    await table.box("High in the Free column").dblclick();
    await table.announces("Not scored. High in the Free column is empty again.");
    await table.says("Not just now.");
    expect(await page.getByLabel("What happened").textContent()).not.toContain("Scored");
    expect(await table.die(2).getAttribute("aria-pressed")).toBe("true");

    await table.button(/^Score/).click();
    await table.announces(/^Scored \d+ points: High in the Free column/);
    expect((await seat()).filled).toMatchObject([{ box: "free.high" }]);
  });

  test("an invitation says so when the site cannot tell who is looking", async () => {
    const [host] = await T.accounts(site(), 1);
    const { id, code } = await host.ask(T.CREATE);
    const { page } = await visit("/readyz");
    await page.route("**/graphql", (route) =>
      route.request().postDataJSON().operationName === "Me" ? route.abort() : route.fallback(),
    );
    await page.goto(`/join/${id}/${code}`);
    await heading(page, "That did not load");
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await heading(page, `${host.name} invites you`);
  });

  test("five alike are celebrated", async () => {
    const { page, table } = await sitDown();
    const fiveAlike = { dice: [4, 4, 4, 4, 4], tixys: 1 };
    await intercept(
      page,
      "Roll",
      altered(({ roll }) => Object.assign(roll.mySeat, fiveAlike)),
    );
    await table.rollButton.click();
    await page.getByText("Tixy!", { exact: true }).waitFor();
    expect(await page.getByLabel("What happened").textContent()).toContain("4, 4, 4, 4, 4. Tixy!");
  });

  test("a seed swapped after the start is found out, though its new hash matches", async () => {
    const { page, table, player, game } = await sitDown();
    await table.rollsLeft(3);
    await player.ask(ABANDON, { gameId: game.id });
    const seed = "ab".repeat(32);
    const swapped = { seed, seedHash: hashSeed(seed) };
    await intercept(
      page,
      "Results",
      altered((data) => Object.assign(data.game, swapped)),
    );
    await page.reload();

    await heading(page, "These dice do not check out");
    expect(await page.getByRole("main").innerText()).toContain(game.seedHash);
  });
});
