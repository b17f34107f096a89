import { VARIANTS } from "@tixy/rules";
import { describeWith, eventually } from "@tixy/testing";
import { LOOK, PASSWORD, playOn, signUp } from "../player.testkit.ts";
import * as T from "../table.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { expectToFitPhone } from "./phone.testkit.ts";
import { fillIn, follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

const MARKUP = `<img src=x onerror="alert(1)"> <b>bold</b> & <@${"0".repeat(36)}>`;

const seatOn = (page, words: string | RegExp) =>
  page.getByLabel("Seats").getByRole("button", { name: words });
const chatOn = (page) => page.getByRole("log");
const linesOn = (page) => chatOn(page).locator("li[data-mine] p").allInnerTexts();
const say = (page, text: string) => fillIn(page, { Message: text }, "Send");
const titleBecomes = (page, title: RegExp) =>
  eventually(async () => expect(await page.title()).toMatch(title));

describeWith(["chromium"], "a Friends Game in a browser", () => {
  const { site, visit, restart } = siteInBrowser();
  const named = (...names: string[]) =>
    Promise.all(names.map((name) => signUp(site().visitor(), { name })));

  test("three play from the invitation to the rematch, and one is offline for a while", async () => {
    const [ace, deuce] = await named("Ace", "Deuce");
    const host = await visit("/tables/new", { as: ace });
    const invited = await visit("/boards", { as: deuce, ...PHONE });

    await host.page.getByLabel("Yatzy for Kids").check();
    await host.page.getByLabel("Identical dice").check();
    await host.page.getByLabel("Invite by name").fill(" deu");
    await host.table.button("Invite Deuce").click();
    await expectAccessible(host.page);
    await host.table.button("Set the table").click();
    const link = await host.page.getByLabel("Invitation link").inputValue();

    await sees(invited.page, "Ace invites you");
    await follow(invited.page, "To the table");
    await invited.table.button("Join").tap();
    await sees(invited.page, "Waiting for Ace to start.");

    const newcomer = await visit(link, PHONE);
    await heading(newcomer.page, "Ace invites you to Yatzy for Kids");
    await expectAccessible(newcomer.page);
    await follow(newcomer.page, "Sign up free");
    const form = { Name: "Trey", Email: "trey@example.org", Password: "correct horse" };
    await fillIn(newcomer.page, form, "Sign up");
    await newcomer.table.button("Join").tap();
    await say(newcomer.page, MARKUP);
    await sees(host.page, MARKUP);
    expect(await chatOn(host.page).locator("img, li p b").count()).toBe(0);
    await expectAccessible(host.page);
    await host.table.button("Start the game").click();

    // The first turn: identical dice, hidden from those who have yet to score.
    const everyone = [host, invited, newcomer];
    await host.table.roll();
    const faces = await host.table.faces();
    await host.table.scoreAnywhere();
    await host.table.says("Waiting for Deuce and Trey.");
    await seatOn(invited.page, "Ace: 0, has scored, online").tap();
    await sees(invited.page, "hidden until you have scored");
    await invited.table.button("Back to my pad").tap();
    await invited.table.roll();
    expect(await invited.table.faces()).toEqual(faces);
    await seatOn(host.page, "Deuce").click();
    await sees(host.page, "Deuce: roll 1 of 3.");
    expect(await host.table.faces()).toEqual(faces);
    await invited.table.scoreAnywhere();
    await newcomer.table.playTurns(1);

    // Each fills the boxes in another order, so that the same dice give different totals.
    async function nextTurn(player) {
      const { table } = player;
      await table.says("Roll the dice!");
      await table.roll();
      await table.playable
        .nth(everyone.indexOf(player) % (await table.playable.count()))
        .dblclick();
    }
    await nextTurn(newcomer);
    await newcomer.table.says("Waiting for Ace and Deuce.");
    await newcomer.page.context().setOffline(true);
    await seatOn(host.page, /Trey: .* away/).waitFor();
    await say(host.page, "r2d2 says 12345");
    await sees(invited.page, "r2d2 says 12345");
    await Promise.all([host, invited].map(nextTurn));
    await say(host.page, "Where is Trey?");
    await newcomer.table.says("Waiting for Ace and Deuce.");
    await newcomer.page.context().setOffline(false);
    await newcomer.table.button("Players and chat, 2 unread").tap();
    expect(await linesOn(newcomer.page)).toEqual([MARKUP, "r2d2 says 12345", "Where is Trey?"]);
    await expectAccessible(newcomer.page);
    await newcomer.table.button("Close").tap();

    for (let turn = 2; turn < VARIANTS.KIDS_YATZY.boxes.size; turn++) {
      await Promise.all(everyone.map(nextTurn));
    }

    await Promise.all(everyone.map(({ page }) => heading(page, "Dice verified")));
    const id = host.page.url().split("/").at(-1);
    const { seats } = await ace.ask(T.SEE_SEATS, { id });
    const order = ["Ace", "Deuce", "Trey"]
      .map((name, index) => ({ name, ...seats[index] }))
      .sort((a, b) => a.rank - b.rank);
    for (const { page } of everyone) {
      const rows = await page.getByLabel("Standings").locator("tbody tr").allInnerTexts();
      expect(rows.map((row) => row.replace("You", "").trim().split(/\s+/).slice(0, 3))).toEqual(
        order.map(({ rank, name, total }) => [`${rank}`, name, `${total}`]),
      );
    }
    await sees(host.page, "threw 21 rolls again");
    await chatOn(host.page)
      .locator('[data-kind="COMMENTARY"]', { hasText: order[0].name })
      .last()
      .waitFor();
    await expectAccessible(invited.page);

    await follow(newcomer.page, "Move by move");
    await seatOn(newcomer.page, "Ace").tap();
    await sees(newcomer.page, `Roll 1: ${faces.join(", ")}.`);

    await invited.table.button("Rematch").tap();
    await host.table.button("Join the rematch").click();
    await sees(host.page, "Waiting for Deuce to start.");
    await sees(invited.page, "If you start now, you play without Trey.");
  }, 300_000);

  test("four seats fit a phone, and a player who ignores a nudge is voted out", async () => {
    const players = await named("North", "East", "South", "West of the Long Table");
    const [north, east, south, west] = players;
    const table = await T.sitDown(players, { variant: "TIXY" });
    const me = await visit(`/tables/${table.id}`, { as: north, ...PHONE });
    const slow = await visit("/pips", {
      as: west,
      permissions: ["notifications"],
      serviceWorkers: "allow",
    });
    await seatOn(me.page, /West .* online/).waitFor();
    await me.table.roll();
    await me.table.playable.last().tap();
    await expectToFitPhone(me.page, 48 + 5 + 4 + 3);
    await expectAccessible(me.page);
    await me.table.button("Score").tap();
    await T.playTurn(east, table);
    await south.ask(T.LEAVE, table);
    await me.table.says(`Waiting for ${west.name}.`);

    await me.table.button(`Nudge ${west.name}`).tap();
    await titleBecomes(slow.page, /^🔔 North nudged you · Pip/);
    await expectAccessible(slow.page);
    await follow(slow.page, "Friends, 1 waiting");
    await sees(slow.page, "your move · turn 1 of 48");
    await titleBecomes(slow.page, /^🔔 North nudged you · Friends/);
    const notified = () =>
      slow.page.evaluate(async () => {
        const shown = await (await navigator.serviceWorker.ready).getNotifications();
        return shown.map(({ title, data }) => [title, data]);
      });
    await eventually(async () =>
      expect(await notified()).toEqual([["North nudged you", `${site().url}/games/${table.id}`]]),
    );

    await me.table.button("Nudged…").tap();
    await sees(me.page, "can be removed in 3 minutes");
    await me.table.button(`Nudge ${west.name}`).tap();
    await sees(me.page, "You can nudge once a minute.");
    await me.page.keyboard.press("Escape");
    site().advance(3 * 60_000);
    const vote =
      "mutation ($id: ID!, $who: ID!) { voteToRemove(tableId: $id, playerId: $who) { id } }";
    await east.ask(vote, { ...table, who: west.id });
    await sees(me.page, "1 vote to remove");
    await me.table.button(`Vote to remove ${west.name}`).tap();
    await me.table.button("Close").tap();
    await me.table.says("Roll for your next turn.");
    await titleBecomes(slow.page, /^Friends/);
    await follow(slow.page, "Open");
    await slow.table.says("You are out of this game.");
    await expectAccessible(slow.page);

    await me.table.button("About this game").tap();
    await me.table.button("Leave the table").tap();
    await me.page.getByRole("button", { name: "Leave", exact: true }).tap();
    await heading(me.page, "No table is set");
    await seatOn(slow.page, /North: .* out of the game/).waitFor();

    for (let turn = 1; turn < 48; turn++) await T.playTurn(east, table);
    await heading(slow.page, "East wins");
    await heading(slow.page, "Dice verified");
    const winner = await visit(`/games/${table.id}`, { as: east });
    await heading(winner.page, "You win!");
    await sees(winner.page, "You earned 1 pip.");
  });

  test("after a restart the game has caught up, and the chat has every message once", async () => {
    const [reader, writer] = await named("Reader", "Writer");
    const table = await T.sitDown([reader, writer]);
    await writer.ask(T.SAY, { ...table, text: "0" });
    const { page } = await visit(`/games/${table.id}`, { as: reader });
    await eventually(async () => expect(await linesOn(page)).toEqual(["0"]));

    await restart(async () => {
      await sees(page, "Reconnecting…");
      await site().sql(
        `insert into social.messages (table_id, kind, author_id, text, sent_at)
         select $1, 'CHAT', $2, n, now() from generate_series(1, 120) as n order by n`,
        [table.id, writer.id],
      );
    });
    await T.playTurn(writer, table);
    await seatOn(page, /Writer: .* has scored/).waitFor();
    const all = Array.from({ length: 121 }, (_, n) => `${n}`);
    await eventually(async () => expect(await linesOn(page)).toEqual(all));

    await page.reload();
    for (const lines of [50, 100]) {
      await eventually(async () => expect(await linesOn(page)).toEqual(all.slice(-lines)));
      await page.getByText("Earlier messages").click();
    }
    await eventually(async () => expect(await linesOn(page)).toEqual(all));

    // Typing is not taken for the game's keys, and a refused message is not lost.
    await page.getByLabel("Message").pressSequentially("r");
    expect(await page.getByLabel("Message").inputValue()).toBe("r");
    await say(page, "x".repeat(501));
    await sees(page, "A message has at most 500 characters.");
    expect(await page.getByLabel("Message").inputValue()).toHaveLength(501);

    await writer.ask(T.LEAVE, table);
    await seatOn(page, /Writer: .* out of the game/).waitFor();
    await chatOn(page).getByText("Writer").last().click();
    await page.getByRole("button", { name: "Mute", exact: true }).click();
    await sees(page, "Nothing has been said yet.");
  });

  test("in Team Yatzy the keeper's choice reaches the roller, and they swap", async () => {
    const pair = await named("Left", "Right");
    const table = await T.sitDown(pair, { teams: true });
    // With tumbling dice, during which a partner's news has to wait.
    const screens = await Promise.all(
      pair.map((as) =>
        visit(`/games/${table.id}`, { as, ...PHONE, reducedMotion: "no-preference" }),
      ),
    );
    for (const [{ table: roller }, { table: keeper }] of [screens, screens.toReversed()]) {
      await keeper.says("You keep this turn.");
      await roller.roll();
      await keeper.says("Tap the dice to keep");
      const faces = await roller.faces();
      expect(await keeper.faces()).toEqual(faces);

      await roller.die(1).tap();
      await roller.says("Your partner chooses the dice to keep");
      await keeper.playable.first().tap();
      await keeper.says("Your partner rolls and scores");
      for (const die of [1, 2, 3, 4, 5]) await keeper.die(die).tap();
      await keeper.button("Keep all dice").tap();
      await roller.says("Your partner keeps all dice. Pick a box.");
      for (const die of [1, 3, 5]) await keeper.die(die).tap();
      await keeper.button("Keep 2 dice").tap();
      await roller.says("Your partner keeps 2 dice.");
      expect(await roller.die(4).getAttribute("aria-pressed")).toBe("true");

      await roller.roll(1);
      await keeper.rollsLeft(1);
      const { dice, kept } = (await pair[0].ask(LOOK, table)).mySeat;
      expect([kept, await keeper.faces()]).toEqual([[1, 3], dice]);
      await roller.scoreAnywhere();
    }
    await screens[0].table.says("You roll and score this turn");
    await expectAccessible(screens[1].page);

    for (let turn = 2; turn < 15; turn++) await T.playTurn(pair[turn % 2], table);
    await heading(screens[1].page, "Dice verified");
  });

  test("a link survives signing in, and says so once it has lapsed", async () => {
    const [host, guest] = await named("Inviter", "Invitee");
    const { id, code } = await host.ask(T.CREATE);
    const { page, table } = await visit(`/join/${id}/${code}`);
    await page.getByRole("main").getByText("Sign in").click();
    await fillIn(page, { "Name or email": guest.name, Password: PASSWORD }, "Sign in");
    await table.button("Join").click();
    await sees(page, "Waiting for Inviter to start.");
    const remove =
      "mutation ($id: ID!, $who: ID!) { uninvite(tableId: $id, playerId: $who) { id } }";
    await host.ask(remove, { id, who: guest.id });
    await heading(page, "No place for you here");
    await page.goto(`/join/${id}/${code}`);
    await heading(page, "This link no longer works");
  });

  test("two guests play Team Yatzy on one device", async () => {
    const { page, table } = await visit("/friends", PHONE);
    await expectAccessible(page);
    await follow(page, "Play Team Yatzy");
    await table.says("Player 1, roll the dice.");
    await table.roll();
    await table.says("Player 2, tap the dice to keep.");
    await table.die(3).tap();
    await table.roll(1);
    await table.scoreAnywhere();
    await table.says("Player 2, roll the dice.");
    const [{ name, value }] = await page.context().cookies();
    const device = site().visitor(`${name}=${value}`);
    await table.roll();
    await playOn(device, await device.ask(LOOK, { id: page.url().split("/").at(-1) }));
    await page.reload();
    await sees(page, "threw 16 rolls again");
    await follow(page, "Move by move");
    await table.button("Next move").tap();
    await sees(page, /^Chose to keep \d\.$/);
  });

  test("friends find each other, keep a record, and can block", async () => {
    const [one, other] = await named("Sixes", "Snake Eyes");
    const played = await T.sitDown([one, other]);
    await other.ask(T.LEAVE, played);
    for (let turn = 0; turn < 15; turn++) await T.playTurn(one, played);
    await site().settled();
    const asker = await visit("/friends", { as: one, ...PHONE });
    const asked = await visit("/friends", { as: other, viewport: { width: 860, height: 700 } });

    await asker.page.getByLabel("Find a player").fill("snake");
    await asker.table.button("Add friend").tap();
    await sees(asked.page, "wants to be friends · you trail 0–1");
    const bar = await asked.page
      .getByLabel("Site")
      .evaluate((links) => links.scrollWidth - links.clientWidth);
    expect(bar).toBe(0);
    await asked.table.button("Accept").click();
    await sees(asker.page, "online · friends · you lead 1–0");
    await sees(asker.page, "First place");
    await expectAccessible(asker.page);

    await follow(asker.page, "Invite");
    await asker.table.button("Set the table").tap();
    await heading(asker.page, "Who is here");
    await asked.table.button("Decline").click();
    await heading(asker.page, "Room for 3 more");

    await follow(asked.page, "Sixes");
    await asked.table.button("Block").click();
    await asked.table.button("Unblock").waitFor();
    await expectAccessible(asked.page);
    expect(await one.ask("{ me { contacts { friendship } } }")).toEqual({ contacts: [] });

    await other.ask("mutation { signOut }");
    await asked.page.getByRole("link", { name: "Sign in" }).waitFor();
  });
});
