import type { Browser, BrowserContextOptions } from "playwright-core";
import { asGuest, LOOK, playOn, START } from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import { DESKTOP, launchChromium, seatAs, visitorOf } from "./chromium.testkit.ts";
import { tableOn } from "./table.testkit.ts";

/** What Chromium logs by itself when a test cuts the network or stops the site. */
const CUT_OFF = /net::ERR_(INTERNET_DISCONNECTED|FAILED|CONNECTION_(REFUSED|RESET))/;

/**
 * A site and a browser for the tests of one suite. A test fails if any of its pages logs an error,
 * which a breach of the content security policy does too.
 */
export function siteInBrowser(settings = {}) {
  let site: Awaited<ReturnType<typeof startTestSite>>;
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    [site, browser] = await Promise.all([startTestSite(settings), launchChromium()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), site.stop()]));

  /** Opens an address in a fresh browser, as a visitor or with the session of an API client. */
  async function visit(
    path: string,
    { as, ...options }: BrowserContextOptions & { as?: { cookie: string } } = {},
  ) {
    const context = await browser.newContext({ ...visitorOf(site.url), ...DESKTOP, ...options });
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error" && !CUT_OFF.test(message.text())) errors.push(message.text());
    });
    const page = await context.newPage();
    if (as) await seatAs(page, site.url, as);
    await page.goto(path);
    return { page, table: tableOn(page) };
  }

  /** Opens a guest's game, in which some turns may have been played already. */
  async function sitDown({ variant = "TIXY", turns = 0, ...options } = {}) {
    const player = await asGuest(site.visitor());
    const game = await playOn(player, await player.ask(START, { variant }), turns);
    const seat = async () => (await player.ask(LOOK, { id: game.id })).mySeat;
    return {
      player,
      game,
      seat,
      ...(await visit(`/games/${game.id}`, { as: player, ...options })),
    };
  }

  /** Stops the site, and after `meanwhile` starts it again at the same address. */
  async function restart(meanwhile: () => Promise<unknown>) {
    await site.stop();
    await meanwhile();
    const same = { DATABASE_URL: site.databaseUrl, PORT: new URL(site.url).port, time: site.now() };
    site = await startTestSite({ ...settings, ...same });
  }

  /** The errors logged so far, for a test that expects some. They then no longer fail it. */
  const takeErrors = () => errors.splice(0);

  return { site: () => site, visit, sitDown, restart, takeErrors };
}

export async function fillIn(page, fields: Record<string, string>, action: string) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.getByRole("button", { name: action }).click();
}

export const heading = (page, name: string) => page.getByRole("heading", { name }).waitFor();
export const follow = (page, name: string) => page.getByRole("link", { name }).first().click();
export const sees = (page, words: string | RegExp) => page.getByText(words).first().waitFor();

/** The number that stands under a label, such as Total. */
export async function figureOf(page, label: string): Promise<number> {
  const written = await page.locator(`dt:text-is("${label}") + dd`).first().innerText();
  return Number(written.replace("−", "-").replace(",", ""));
}
