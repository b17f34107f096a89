/** Nothing scrolls, and each button is on top, in sight and large enough for a finger. */
export async function expectToFitPhone(page, leastButtons: number) {
  const { size, controls } = await page.evaluate(() => ({
    size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    controls: [...document.querySelectorAll("main button")]
      .filter((control) => control.checkVisibility())
      .map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        return control.contains(onTop) && y + height <= 667 && Math.min(width, height) >= 24;
      }),
  }));
  expect(size).toEqual([375, 667]);
  expect(controls.length).toBeGreaterThanOrEqual(leastButtons);
  expect(controls).not.toContain(false);
}
