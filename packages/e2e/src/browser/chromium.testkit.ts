import { programs } from "@tixy/testing";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const LAUNCH = {
  executablePath: programs.chromium,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};

export const launchChromium = () => chromium.launch(LAUNCH);

/** With a profile, in a temporary folder. Any other context counts as incognito. */
export const launchWithProfile = (url: string) =>
  chromium.launchPersistentContext("", { ...LAUNCH, baseURL: url });

/** Reduced motion makes a game quick, and one locale makes its figures predictable. */
export const visitorOf = (url: string): BrowserContextOptions => ({
  baseURL: url,
  locale: "en-US",
  reducedMotion: "reduce",
  // Each new context would fetch the whole client for its worker.
  serviceWorkers: "block",
});

/** Gives a page the session of an API client. */
export async function seatAs(page: Page, url: string, client: { cookie: string }) {
  const [name = "", value = ""] = client.cookie.split("=");
  await page.context().addCookies([{ name, value, url }]);
}
