import { setTimeout as sleep } from "node:timers/promises";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";

const SETTLE_MS = 2000;

/** Lighthouse's report on a first visit, with its default phone and its simulated slow 4G. */
export async function audit(chromium, url, cookie) {
  const browser = await puppeteer.launch({
    executablePath: chromium,
    args: [
      "--no-sandbox",
      "--disable-gpu",
      "--disable-component-update",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  try {
    // A browser that has just started is busy with itself, and would take that time from the page.
    await sleep(SETTLE_MS);
    if (cookie) {
      const [name, value] = cookie.split("=");
      await browser.setCookie({ name, value, domain: "127.0.0.1" });
    }
    const flags = { enableErrorReporting: false, onlyCategories: ["performance", "accessibility"] };
    const { lhr } = await lighthouse(url, flags, undefined, await browser.newPage());
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    return lhr;
  } finally {
    await browser.close();
  }
}
