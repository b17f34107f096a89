import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";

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
