import type { Page } from "playwright-core";

/** The play screen, found by the names that a screen reader hears. */
export function tableOn(page: Page) {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  // By label rather than by role, which takes much longer to look up among 48 boxes.
  const labelled = (words: string) => page.locator(`button[aria-label*="${words}"]`);
  const rollButton = page.locator("button", { has: page.locator('[aria-label$=" left"]') });
  const playable = labelled(", playable for ");

  const table = {
    button,
    rollButton,
    playable,
    die: (number: number) => labelled(`Die ${number}:`),
    box: (name: string) => labelled(`${name},`),
    says: (words: string | RegExp) => page.getByLabel("What to do").getByText(words).waitFor(),
    announces: (words: string | RegExp) =>
      page.getByLabel("What happened").getByText(words).last().waitFor(),
    rollsLeft: (rolls: number) =>
      page.locator(`[aria-disabled] [aria-label^="${rolls} roll"]`).waitFor(),

    async faces() {
      const labels = await page
        .locator('button[aria-label^="Die "]')
        .evaluateAll((dice) => dice.map((die) => die.ariaLabel));
      return labels.map((label) => Number(label?.at(-1)));
    },

    /** A second roll that came any sooner would count as part of a double click. */
    afterDoubleClickTime: () => page.waitForTimeout(500),

    async roll(rollsLeft = 2) {
      if (rollsLeft < 2) await table.afterDoubleClickTime();
      await rollButton.click();
      await table.rollsLeft(rollsLeft);
    },

    /** Picks a box with one click and locks it with the next. */
    scoreAnywhere: () => playable.first().dblclick(),

    async playTurns(turns: number) {
      for (let turn = 0; turn < turns; turn++) {
        await rollButton.click();
        await table.scoreAnywhere();
      }
    },
  };
  return table;
}
