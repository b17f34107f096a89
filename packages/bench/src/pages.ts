// `npm run bench -- pages [--runs <count>] [--reports <folder>] [page ...]`
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createClient, programs } from "@tixy/testing";
import { z } from "zod";
import { installExtras } from "./rig/extras.ts";
import { loopback, type Rig, withRigs } from "./rig/rig.ts";
import { TIXY } from "./rig/site.ts";
import { median } from "./scale/operations.ts";

const LIGHTHOUSE = new URL("../lighthouse/", import.meta.url);

interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number }>;
}

const FIGURES: Record<string, (report: Report) => number> = {
  performance: ({ categories }) => Math.round(100 * Number(categories.performance?.score)),
  accessibility: ({ categories }) => Math.round(100 * Number(categories.accessibility?.score)),
  firstPaintMs: ({ audits }) => Math.round(Number(audits["first-contentful-paint"]?.numericValue)),
  largestMs: ({ audits }) => Math.round(Number(audits["largest-contentful-paint"]?.numericValue)),
  blockedMs: ({ audits }) => Math.round(Number(audits["total-blocking-time"]?.numericValue)),
  shift: ({ audits }) => Number(audits["cumulative-layout-shift"]?.numericValue.toFixed(3)),
};

/** The pages of a site with a week of play behind it. Those with a cookie are an account's. */
async function startPages(rig: Rig) {
  const url = await loopback();
  const settings = {
    DATABASE_URL: await rig.postgres(),
    PORT: new URL(url).port,
    RATE_LIMITS: "off",
  };
  await rig.node("site", [TIXY, "start"], settings);
  await rig.command([TIXY, "demo-season", "--days", "7"], settings);
  const player = createClient(url);
  await player.ask(
    `mutation { signUp(name: "Page Reader", email: "reader@example.org", password: "correct horse") { id } }`,
  );
  const { id } = (await player.ask("mutation { startGame { id } }")) as { id: string };
  const { cookie } = player;
  const pages: Record<string, { path: string; cookie?: string }> = {
    start: { path: "/" },
    game: { path: `/games/${id}`, cookie },
    daily: { path: "/daily" },
    boards: { path: "/boards" },
    pips: { path: "/pips", cookie },
    profile: { path: "/players/Demo%20Ace" },
    "sign-up": { path: "/sign-up" },
  };
  return { url, pages };
}

/** Lighthouse's scores for a first visit from a phone: the median of each over the runs. */
export async function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { runs: { type: "string", default: "3" }, reports: { type: "string" } },
  });
  const runs = z.coerce.number().int().min(1).parse(values.runs);
  if (!programs.chromium) throw new Error("This benchmark needs chromium on the PATH.");
  installExtras(LIGHTHOUSE, "Lighthouse");
  const { audit } = await import(new URL("audit.mjs", LIGHTHOUSE).href);

  return withRigs(async (newRig) => {
    const { url, pages } = await startPages(newRig());
    const wanted = z.array(z.enum(Object.keys(pages))).parse(positionals);
    const figures: Record<string, object> = {};
    for (const [name, { path, cookie }] of Object.entries(pages)) {
      if (wanted.length > 0 && !wanted.includes(name)) continue;
      const reports: Report[] = [];
      while (reports.length < runs)
        reports.push(await audit(programs.chromium, url + path, cookie));
      figures[name] = Object.fromEntries(
        Object.entries(FIGURES).map(([figure, read]) => [figure, median(reports.map(read))]),
      );
      if (!values.reports) continue;
      await mkdir(values.reports, { recursive: true });
      await writeFile(join(values.reports, `${name}.json`), JSON.stringify(reports.at(-1)));
    }
    console.table(figures);
    return figures;
  });
}
