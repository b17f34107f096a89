import { describeWith } from "@tixy/testing";
import { LOOK, PASSWORD, playOn } from "../player.testkit.ts";
import { fillIn, follow, heading, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "a newcomer in a browser", () => {
  const { site, visit } = siteInBrowser();

  test("rolls with one tap, plays as a guest, signs up and reaches the top ten", async () => {
    const { page, table } = await visit("/");
    await table.says("A good game passes 1000");
    expect(await page.context().cookies()).toEqual([]);

    await table.roll();
    await page.waitForURL(/\/games\/[\w-]{36}$/);
    await table.scoreAnywhere();
    await table.roll();
    const [{ name, value }] = await page.context().cookies();
    const guest = site().visitor(`${name}=${value}`);
    await playOn(guest, await guest.ask(LOOK, { id: page.url().split("/").at(-1) }), 46);
    await page.reload();
    await table.playTurns(1);

    await heading(page, "Dice verified");
    await page.getByText(/threw 48 rolls again.*noted during the game/).waitFor();
    await page.getByText("A game finished as a guest is kept, but enters no board").waitFor();

    await follow(page.getByRole("main"), "Sign up");
    await fillIn(
      page,
      { Name: "Dice Fan", Email: "fan@example.org", Password: PASSWORD },
      "Sign up",
    );
    await page.getByText("You finished this game as a guest").waitFor();

    await follow(page, "Play again");
    await table.button("more games").click();
    await follow(page, "Yatzy");
    await table.playTurns(15);
    await page.getByText("You are number 1 of 1 player").waitFor();
    const total = await page.locator("dt:text-is('Total') + dd").innerText();

    await follow(page, "See the top ten");
    const entry = page.getByRole("row", { name: "Dice Fan" });
    expect(await entry.getByRole("link").last().innerText()).toBe(total);

    await follow(page, "My Games");
    const results = page.getByRole("link", { name: "Results" });
    await results.first().waitFor();
    expect(await results.count()).toBe(2);

    await site().settled();
    const outsider = await visit("/boards?variant=YATZY");
    await outsider.page.getByRole("link", { name: total, exact: true }).click();
    await heading(outsider.page, "A game of Yatzy");
    await outsider.page.getByText("It did not see this game being played").waitFor();
  });
});
