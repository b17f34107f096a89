import { describeWith } from "@tixy/testing";
import { makeOperator } from "../operator.testkit.ts";
import { playDaily, signUp } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { PHONE } from "./chromium.testkit.ts";
import { fillIn, follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "the operators' page", () => {
  const { site, visit } = siteInBrowser();
  const press = (page, name) => page.getByRole("button", { name }).click();

  test("it turns a player away, and lets an operator look and act", async () => {
    const player = await signUp(site().visitor(), { name: "Sharp Eyes" });
    const game = await playDaily(player);
    const { page } = await visit("/ops", { as: player, ...PHONE });
    await heading(page, "This is for the site’s operators");

    await makeOperator(site(), player);
    await page.reload();
    await heading(page, "All is well");
    await sees(page, "Daily Challenge 1");
    await expectAccessible(page);

    await follow(page, "Days");
    await press(page, `Void ${game.mySeat.total} by Sharp Eyes`);
    const dialog = page.getByRole("dialog");
    await fillIn(dialog, { Reason: "<b>Scouted</b>" }, "Void a game");
    await sees(dialog, "The game is voided.");
    await page.keyboard.press("Enter");
    await page.getByRole("cell", { name: "Voided" }).waitFor();
    await expectAccessible(page);

    await follow(page, "Actions");
    await press(page, "Correct pips");
    await fillIn(dialog, { Player: "Nobody", Pips: "2.5", Reason: "Goodwill" }, "Correct pips");
    await sees(dialog, 'No account has the name or address "Nobody"');
    await fillIn(dialog, { Player: "sharp eyes" }, "Correct pips");
    await press(page, "Done");
    await sees(page, /Sharp Eyes · \+2.5 on/);
    await sees(page, "<b>Scouted</b>");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
