import { describeWith } from "@tixy/testing";
import { at, LOOK, PASSWORD, playGame, ROLL, SIGN_IN, signUp } from "../player.testkit.ts";
import * as T from "../table.testkit.ts";
import { PHONE, seatAs } from "./chromium.testkit.ts";
import { fillIn, follow, heading, siteInBrowser } from "./visit.testkit.ts";

const NEW_PASSWORD = "battery staple";

describeWith(["chromium"], "accounts in a browser", () => {
  const { site, visit, sitDown } = siteInBrowser();
  const signsIn = (login: string, password: string) =>
    expect(site().visitor().ask(SIGN_IN, { login, password })).resolves.toMatchObject({
      guest: false,
    });

  test("sign-up shows each refusal at its field, and returns to the running game", async () => {
    const taken = await signUp(site().visitor());
    const { page, table } = await sitDown();
    const game = page.url();
    await table.roll();
    await table.die(2).click();
    const faces = await table.faces();
    const faulty = (name: string) => page.locator(`[name=${name}][aria-invalid=true]:focus`);

    await follow(page, "Sign up");
    await fillIn(
      page,
      { Name: taken.name, Email: "one@example.org", Password: "short" },
      "Sign up",
    );
    await faulty("password").waitFor();
    await fillIn(page, { Password: PASSWORD }, "Sign up");
    await faulty("name").waitFor();
    await fillIn(page, { Name: "لاعب النرد" }, "Sign up");

    await page.waitForURL(game);
    await page.getByRole("link", { name: "لاعب النرد" }).waitFor();
    await table.rollsLeft(2);
    expect(await table.faces()).toEqual(faces);
    expect(await table.die(2).getAttribute("aria-pressed")).toBe("true");
    await table.roll(1);
  });

  test("signing in brings the guest's game along, and signing out leaves nothing", async () => {
    const { name } = await signUp(site().visitor());
    const { page, table } = await sitDown({ turns: 2 });
    await follow(page, "Sign in");
    await fillIn(page, { "Name or email": name, Password: "not the one" }, "Sign in");
    await page.getByRole("alert").or(page.locator("[aria-invalid=true]")).waitFor();
    await fillIn(page, { Password: PASSWORD }, "Sign in");
    await table.roll();
    await follow(page, "Play");
    await page.getByRole("link", { name: "Resume Tixy, turn 3" }).waitFor();
    await follow(page, "My Games");
    await heading(page, "In progress");

    await follow(page, "Settings");
    await table.button("Sign out").click();
    await page.getByRole("link", { name: "Learn Tixy" }).waitFor();
    await follow(page, "My Games");
    await heading(page, "No games yet");
    expect(await page.context().cookies()).toEqual([]);
  });

  test("a table-mate who takes over a device gets no draft, pick or read mark", async () => {
    const [first, second, third] = await T.accounts(site(), 3);
    const game = await T.sitDown([first, second, third]);
    await second.ask(ROLL, at(await second.ask(LOOK, game)));
    await third.ask(T.SAY, { ...game, text: "Good luck" });
    const { page, table } = await visit(`/games/${game.id}`, { as: first, ...PHONE });
    await table.roll();
    await table.die(1).tap();
    await table.playable.first().tap();
    await table.button("Players and chat, 1 unread").tap();
    await page.getByLabel("Message").fill("a secret");
    await table.button("Close").tap();

    await seatAs(page, site().url, second);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await table.button("Players and chat, 1 unread").tap();
    expect(await page.getByLabel("Message").inputValue()).toBe("");
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("a secret");
    expect(await table.faces()).toEqual((await second.ask(LOOK, game)).mySeat.dice);
    expect(await table.die(1).getAttribute("aria-pressed")).toBe("false");
    expect(await page.getByLabel("Drop the pick").count()).toBe(0);
  });

  test("the settings change the password, and take a player off the boards", async () => {
    const player = await signUp(site().visitor());
    await playGame(player, "TIXY");
    await site().settled();
    const { page } = await visit("/boards", { as: player });
    await page.getByRole("row", { name: player.name }).waitFor();

    await follow(page, "Settings");
    const saved = page.waitForResponse("**/graphql");
    await page.getByRole("switch").click();
    await saved;
    const passwords = { "Current password": PASSWORD, "New password": NEW_PASSWORD };
    await fillIn(page, passwords, "Change password");
    await page.getByText("Your password is changed").waitFor();
    await signsIn(player.name, NEW_PASSWORD);

    await site().settled();
    await follow(page, "Boards");
    await heading(page, "First place is free");
  });

  test("without mail, an operator's link resets the password, once", async () => {
    const player = await signUp(site().visitor());
    const { page } = await visit("/sign-in");
    await follow(page, "Forgot your password?");
    await page.getByText("Ask the site’s operator for a reset link").waitFor();

    const [link] = await site()
      .tixy("reset-link", player.email)
      .prints(/http\S+(?=\n)/);
    await page.goto(link);
    await fillIn(page, { "New password": NEW_PASSWORD }, "Set password");
    await page.getByRole("link", { name: player.name }).waitFor();
    await signsIn(player.email, NEW_PASSWORD);

    await page.goto(link);
    await fillIn(page, { "New password": PASSWORD }, "Set password");
    expect(await page.getByRole("alert").innerText()).toMatch(/link/);
  });
});
