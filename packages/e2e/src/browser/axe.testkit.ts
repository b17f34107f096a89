import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

export async function faultsOn(page: Page) {
  // axe cannot judge contrast over a texture, so the felt's lightest colour stands in for it.
  await page.evaluate(() => {
    const plainFelt = new CSSStyleSheet();
    plainFelt.replaceSync("html { background: var(--felt-lit) } body::before { content: none }");
    document.adoptedStyleSheets = [plainFelt];
  });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${page.url()} ${id} ${html} ${failureSummary}`),
  );
}

/** Looks at a page as it stands, in both themes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsOn(page)).toEqual([]);
  }
}
