// Makes the README's pictures, from a site of its own:
//   npm run build && npx tsx packages/e2e/src/browser/screenshots.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { count, type Hand } from "@tixy/rules";
import { createClient, getPort } from "@tixy/testing";
import { at, playOn, ROLL, START, signUp } from "../player.testkit.ts";
import { runTixy } from "../site.testkit.ts";
import { DESKTOP, launchChromium, PHONE, seatAs, visitorOf } from "./chromium.testkit.ts";
import { tableOn } from "./table.testkit.ts";

const IMAGES = fileURLToPath(new URL("../../../../docs/images/", import.meta.url));
const DEVICES = { desktop: DESKTOP, phone: { ...PHONE, deviceScaleFactor: 2 } };
const TURNS_PLAYED = 24;

/** The positions of the commonest face, but never of every die. */
function bestKeep(dice: Hand): number[] {
  const [face] = dice.toSorted((a, b) => count(dice, b) - count(dice, a) || b - a);
  return [...dice.keys()].filter((die) => dice[die] === face).slice(0, dice.length - 1);
}

/** Played with some sense, so that the pad shows more than zeros. */
async function halfPlayedGame(player) {
  let game = await player.ask(START);
  for (let turn = 0; turn < TURNS_PLAYED; turn++) {
    do {
      game = await player.ask(ROLL, { ...at(game), keep: bestKeep(game.mySeat.dice) });
    } while (game.mySeat.rollsUsed < 3 && game.mySeat.options.every(({ points }) => points < 40));
    game = await playOn(player, game, 1);
  }
  return player.ask(ROLL, at(game));
}

const folder = await mkdtemp(join(tmpdir(), "tixy-screenshots-"));
const site = runTixy(["start"], {
  DATA_DIR: folder,
  PORT: String(await getPort()),
  RATE_LIMITS: "off",
});
const browser = await launchChromium();
try {
  const [url] = await site.prints(/(?<=ready at )\S+/);
  const player = await signUp(createClient(url), { name: "Player One" });
  const { id, mySeat } = await halfPlayedGame(player);
  for (const [name, device] of Object.entries(DEVICES)) {
    const page = await browser.newPage({ ...visitorOf(url), ...device });
    await seatAs(page, url, player);
    await page.goto(`/games/${id}`);
    const table = tableOn(page);
    for (const die of bestKeep(mySeat.dice)) await table.die(die + 1).click();
    await table.playable
      .filter({ hasText: /^[1-9]/ })
      .last()
      .click();
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: join(IMAGES, `${name}.png`) });
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
  await rm(folder, { recursive: true });
}
