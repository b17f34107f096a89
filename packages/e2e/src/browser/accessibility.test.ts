import { describeWith } from "@tixy/testing";
import { playGame, playOn, START, signUp } from "../player.testkit.ts";
import { faultsOn } from "./axe.testkit.ts";
import { DESKTOP, PHONE } from "./chromium.testkit.ts";
import { siteInBrowser } from "./visit.testkit.ts";

describeWith(["chromium"], "accessibility", () => {
  const { site, visit } = siteInBrowser();

  test.each([
    ["light", "phone", PHONE],
    ["dark", "desktop", DESKTOP],
  ])("axe finds nothing on any page in the %s theme on a %s", async (colorScheme, _, device) => {
    const player = await signUp(site().visitor());
    const finished = await playGame(player, "YATZY");
    const running = await playOn(player, await player.ask(START), 20);
    await site().settled();
    const { page, table } = await visit(`/games/${running.id}`, {
      as: player,
      colorScheme,
      ...device,
    });

    await table.roll();
    await table.die(1).click();
    await table.playable.last().click();
    const faults = await faultsOn(page);
    await table.button("About this game").click();
    faults.push(...(await faultsOn(page)));

    async function inspect(pages: Record<string, string>) {
      for (const [path, words] of Object.entries(pages)) {
        await page.goto(path);
        await page.getByRole("main").getByText(words).first().waitFor();
        faults.push(...(await faultsOn(page)));
      }
    }
    await inspect({
      "/?variant=YATZY": "Resume",
      [`/games/${finished.id}`]: "See the top ten",
      "/games": "Results",
      "/boards?variant=YATZY": player.name,
      "/how-to-play/tixy": "The columns",
      "/settings": "Sign out",
      "/daily": "First place is free",
      "/daily/2020-01-01": "No challenge on this day",
      "/pips": "No pips yet",
      "/friends": "No friends here yet",
      [`/players/${player.name}`]: "Faces thrown",
      "/ops": "grants the role",
    });
    await page.context().clearCookies();
    await inspect({
      [`/games/${running.id}`]: "No seat for you here",
      "/pips": "come with an account",
      "/sign-up": "Take a seat",
      "/sign-in": "Welcome back",
      "/forgot-password": "This site sends no mail",
      "/reset-password#token": "Set password",
      "/nowhere": "Page not found",
    });
    if (device === PHONE) {
      await table.button("Menu").tap();
      faults.push(...(await faultsOn(page)));
    }

    expect(faults).toEqual([]);
  });
});
