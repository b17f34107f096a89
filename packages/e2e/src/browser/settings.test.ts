import { readFile } from "node:fs/promises";
import { describeWith } from "@tixy/testing";
import { PASSWORD, playGame, signUp } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { fillIn, follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "a player's data in a browser", () => {
  const { site, visit } = siteInBrowser();

  test("an API key is shown once, replaced and revoked", async () => {
    const { page, table } = await visit("/settings", { as: await signUp(site().visitor()) });
    const statusWith = async (key: string) => {
      const headers = { authorization: `Bearer ${key}` };
      return (await fetch(`${site().url}/api/v1/boards/daily`, { headers })).status;
    };
    await table.button("Make a key").click();
    const first = await page.locator("code").innerText();
    expect(await statusWith(first)).toBe(200);
    await expectAccessible(page);

    await page.reload();
    await sees(page, `Your key ends in ${first.slice(-4)}`);
    expect(await page.content()).not.toContain(first);
    await table.button("Replace").click();
    await table.button("Replace the key").click();
    const second = await page.locator("code").innerText();
    expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);

    await table.button("Revoke").click();
    await table.button("Revoke the key").click();
    await table.button("Make a key").waitFor();
    expect(await statusWith(second)).toBe(401);
  });

  test("the data is downloaded, and the account deleted only with its password", async () => {
    const player = await signUp(site().visitor());
    const { id } = await playGame(player);
    const { page, table } = await visit("/settings", { as: player });
    for (const link of ["Everything (JSON)", "Games (CSV)"]) {
      const [download] = await Promise.all([page.waitForEvent("download"), follow(page, link)]);
      expect(await readFile(await download.path(), "utf8")).toContain(id);
    }

    await table.button("Delete my account").click();
    await fillIn(page, { "Your password": "not the one" }, "Delete for good");
    await sees(page, "That is not your password");
    await expectAccessible(page);
    await fillIn(page, { "Your password": PASSWORD }, "Delete for good");
    await heading(page, "Your account is deleted");
    await page.goto(`/players/${player.name}`);
    await heading(page, "Player not found");
  });
});
