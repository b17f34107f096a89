import { describeWith } from "@tixy/testing";
import { playGame, signUp } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { figureOf, follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "profiles in a browser", () => {
  const { site, visit } = siteInBrowser();

  test("a profile survives a reload, with dots, spaces and any script in its name", async () => {
    const name = "لاعب النرد v1.js";
    const player = await signUp(site().visitor(), { name });
    const totals = [(await playGame(player)).mySeat.total, (await playGame(player)).mySeat.total];
    await site().settled();
    const { page } = await visit("/boards?variant=YATZY", PHONE);
    await follow(page, name);
    await heading(page, name);
    await page.reload();

    await page.getByText("Yatzy scores as a table").click();
    const scores = page.getByRole("table", { name: "Yatzy scores" }).locator("th + td");
    expect(await scores.allInnerTexts()).toEqual(totals.map(String));
    expect(await figureOf(page, "Best")).toBe(Math.max(...totals));
    expect(await figureOf(page, "Dice rolled")).toBe(150);
    await sees(page, /The difference is .* about 25 for each face/);
    await expectAccessible(page);
  });

  test("a private player and an unknown one are told apart", async () => {
    const { name } = await signUp(site().visitor(), { sharing: false });
    await site().settled();
    const { page } = await visit(`/players/${name}`);
    await heading(page, "These statistics are private");
    await page.goto("/players/Nobody");
    await heading(page, "Player not found");
  });
});
