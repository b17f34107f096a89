import { programs } from "@tixy/testing";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launchChromium() {
  return chromium.launch({
    executablePath: programs.chromium,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  });
}

/** Reduced motion makes a game quick, and one locale makes its figures predictable. */
export const visitorOf = (url: string): BrowserContextOptions => ({
  baseURL: url,
  locale: "en-US",
  reducedMotion: "reduce",
});

/** Gives a page the session of an API client. */
export async function seatAs(page: Page, url: string, client: { cookie: string }) {
  const [name = "", value = ""] = client.cookie.split("=");
  await page.context().addCookies([{ name, value, url }]);
}
