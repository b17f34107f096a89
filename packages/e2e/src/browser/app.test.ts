import { sum } from "@tixy/rules";
import { describeWith, eventually } from "@tixy/testing";
import { signUp } from "../player.testkit.ts";
import { expectAccessible } from "./axe.testkit.ts";
import { launchWithProfile } from "./chromium.testkit.ts";
import { startProxy } from "./proxy.testkit.ts";
import { follow, heading, sees, siteInBrowser } from "./visit.testkit.ts";

const keptFiles = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });

describeWith(["chromium"], "the site as an app", () => {
  const { site, visit, restart, takeErrors } = siteInBrowser();

  test("Chromium finds it installable, and each of its pictures is there", async () => {
    const context = await launchWithProfile(site().url);
    try {
      const page = await context.newPage();
      await page.goto("/");
      const chromium = await context.newCDPSession(page);
      const { errors, data } = await chromium.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      expect(await chromium.send("Page.getInstallabilityErrors")).toEqual({
        installabilityErrors: [],
      });

      const { icons } = JSON.parse(data);
      expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
      const pictures = [
        ...icons.map(({ src }) => src),
        await page.locator("[rel=apple-touch-icon]").getAttribute("href"),
        await page.locator('[property="og:image"]').getAttribute("content"),
      ];
      for (const picture of pictures) {
        expect((await page.request.get(picture)).headers()["content-type"]).toMatch(/^image/);
      }
    } finally {
      await context.close();
    }
  });

  test("its worker keeps only the client, which then opens offline and recovers", async () => {
    const player = await signUp(site().visitor());
    const { page, table } = await visit("/", { as: player, serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    // Only the site writes a preview, so this page is not the worker's copy.
    expect(await (await page.reload()).text()).toContain("og:title");
    let rolls = 0;
    await page.route("**/graphql", (route) => {
      if (route.request().postDataJSON().operationName === "Roll") rolls++;
      return route.fallback();
    });
    await table.roll();
    expect(rolls).toBe(1);
    await page.unrouteAll();
    for (const path of ["/readyz", "/api/v1/boards/daily"]) {
      expect((await page.goto(path)).fromServiceWorker()).toBe(false);
    }
    const others = (await keptFiles(page)).filter((path) => !path.startsWith("/assets/"));
    expect(others).toEqual(["/index.html"]);

    await page.context().setOffline(true);
    await restart(async () => {
      await page.goto("/settings");
      await heading(page, "No connection");
      await sees(page, "You are offline");
      expect(await page.getByRole("link", { name: "Sign in" }).count()).toBe(0);
      await follow(page, "Boards");
      await heading(page, "Boards");
      await heading(page, "No connection");
      await expectAccessible(page);
    });
    await page.context().setOffline(false);
    await heading(page, "First place is free");
    await page.getByRole("link", { name: player.name }).waitFor();
  });

  test("an open tab takes a new release between pages, and not as a game begins", async () => {
    const { page, table } = await visit("/");
    await table.rollsLeft(3);
    await page.route("/", (route) => route.fulfill({ body: '<script src="/assets/next.js">' }));
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request.url() === `${site().url}/`),
      page.evaluate(() => dispatchEvent(new Event("focus"))),
    ]);
    let loads = 0;
    page.on("load", () => loads++);

    await table.playTurns(1);
    await table.roll();
    expect(loads).toBe(0);
    await Promise.all([page.waitForEvent("load"), follow(page, "Boards")]);
    await heading(page, "Boards");
  });

  test("a tab that is up to date does not reload", async () => {
    const { page, table } = await visit("/");
    await table.rollsLeft(3);
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request.url() === `${site().url}/`),
      page.evaluate(() => {
        window.sameLoad = true;
        dispatchEvent(new Event("focus"));
      }),
    ]);
    await table.roll();
    await follow(page, "Boards");
    await heading(page, "First place is free");
    expect(await page.evaluate(() => window.sameLoad)).toBe(true);
  });

  test("the worker stands in for a proxy's error page, and gives way to a new release's", async () => {
    const worker = await (await fetch(`${site().url}/worker.js`)).text();
    let stage = "up";
    const proxy = await startProxy(site().url, ({ url, headers }) => {
      const isPage = headers.accept?.includes("text/html");
      if (stage === "down" && isPage)
        return { status: 502, type: "text/html", body: "Bad gateway" };
      if (stage === "released" && isPage) stage = "taken";
      if (stage !== "up" && stage !== "down" && url === "/worker.js")
        return { type: "text/javascript", body: `${worker}\n// next` };
      // Only the page that was open before the release finds its script gone.
      return (
        stage === "released" &&
        url === "/" && { type: "text/html", body: '<script src="/assets/next.js">' }
      );
    });
    try {
      const { page, table } = await visit("/", { baseURL: proxy.url, serviceWorkers: "allow" });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      stage = "down";
      expect((await page.reload()).status()).toBe(200);
      await table.rollsLeft(3);

      stage = "released";
      const waits = () =>
        page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      await eventually(async () => expect(await waits()).toBe(true));
      await Promise.all([page.waitForEvent("load"), follow(page, "Boards")]);
      await eventually(async () => expect(await waits()).toBe(false));
      await heading(page, "First place is free");
      await page.context().close();
    } finally {
      proxy.stop();
    }
  });

  test("a part that cannot load says so after two tries, and loads when asked again", async () => {
    const { page, table } = await visit("/sign-in");
    let tries = 0;
    await page.route("**/graphql", (route) => {
      if (route.request().postDataJSON().operationName !== "Board") return route.fallback();
      return ++tries <= 2 ? route.abort() : route.fallback();
    });
    await follow(page, "Boards");
    await heading(page, "That did not load");
    await table.button("Try again").click();
    await heading(page, "First place is free");
    expect(tries).toBe(3);
  });

  test("a visit whose renderer does not arrive says so, and loads when the network is back", async () => {
    const { page, table } = await visit("/readyz");
    await page.route("**/assets/draw-*", (route) => route.abort());
    await page.goto("/");
    await sees(page, "Tixy could not load");
    expect(takeErrors()).toEqual([expect.stringContaining("Failed to fetch dynamically imported")]);
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await table.rollsLeft(3);
  });

  test.each(["/games", "/daily", "/friends"])("nothing jumps while %s loads", async (path) => {
    const player = await signUp(site().visitor());
    await player.ask("mutation { startGame { id } }");
    const { page } = await visit("/readyz", { as: player, viewport: { width: 375, height: 900 } });
    await page.addInitScript(() => {
      // However slow the machine, the page never runs out of patience.
      const after = setTimeout;
      window.setTimeout = (act, ms) => (ms >= 1000 ? 0 : after(act, ms));
      window.shifts = [];
      new PerformanceObserver((seen) =>
        window.shifts.push(...seen.getEntries().map(({ value }) => value)),
      ).observe({ type: "layout-shift" });
    });
    const painted = () =>
      page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    await page.route("**/graphql", async (route) => {
      await page.getByRole("heading", { level: 1 }).waitFor();
      await painted();
      await route.fallback();
    });
    await page.goto(path);
    await page
      .getByRole("main")
      .getByText(/^(Resume|Start today’s challenge|No table is set)$/)
      .waitFor();
    await page.locator("[data-loading]").first().waitFor({ state: "detached" });
    await painted();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    expect(sum(await page.evaluate(() => window.shifts))).toBeLessThan(0.01);
  });
});
