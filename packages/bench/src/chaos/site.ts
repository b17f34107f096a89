import { mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPostgres } from "@tixy/postgres";
import { query, startRedis } from "@tixy/testing";
import { loopback, type Rig } from "../rig/rig.ts";
import { startTixy, TIXY } from "../rig/site.ts";

export const SHAPES = ["production", "embedded"] as const;
export type Shape = (typeof SHAPES)[number];

export type Site = Awaited<ReturnType<typeof startSite>>;

async function production(rig: Rig, settings: object) {
  const site = await startTixy(rig, settings, 2);
  const port = Number(new URL(site.settings.REDIS_URL).port);
  return {
    ...site,
    metrics: site.serviceUrls,
    /** The processes that a service runs in. */
    partsOf: (service: string) => site.parts.filter((part) => part.split(" ")[0] === service),
    async start(part: string) {
      if (part !== "redis") return void (await site.start(part));
      const redis = await startRedis(port);
      rig.adopt("redis", redis.pid, redis.stop);
    },
  };
}

async function embedded(rig: Rig, given: object, DATA_DIR: string) {
  const [url, metrics] = [await loopback(), await loopback()];
  const ports = { PORT: new URL(url).port, METRICS_PORT: new URL(metrics).port };
  const settings = { ...given, ...ports, DATA_DIR };
  const start = async () => void (await rig.node("site", [TIXY, "start"], settings));
  await start();
  const { url: databaseUrl } = await openPostgres(join(DATA_DIR, "postgres"));
  const parts = ["site"];
  return {
    urls: [url],
    metrics: [metrics],
    databaseUrl,
    settings,
    parts,
    partsOf: () => parts,
    start,
  };
}

/** A site in either shape, on a clock that starts at `time` and can be moved on. */
export async function startSite(rig: Rig, shape: Shape, time: string) {
  const folder = await mkdtemp(join(tmpdir(), "tixy-chaos-"));
  rig.onStop(() => rm(folder, { recursive: true }));
  const CLOCK_SHIFT_FILE = join(folder, "clock");
  async function setTime(to: string): Promise<void> {
    await writeFile(`${CLOCK_SHIFT_FILE}.new`, String(Date.parse(to) - Date.now()));
    await rename(`${CLOCK_SHIFT_FILE}.new`, CLOCK_SHIFT_FILE);
  }
  await setTime(time);
  const NODE_OPTIONS = `--import=${import.meta.resolve("./shifted-clock.js")}`;
  const settings = { CLOCK_SHIFT_FILE, NODE_OPTIONS, RATE_LIMITS: "off" };
  const site = await (shape === "production"
    ? production(rig, settings)
    : embedded(rig, settings, folder));
  return {
    ...site,
    shape,
    rig,
    setTime,
    sql: (text: string, values?: unknown[]) => query(site.databaseUrl, text, values),
  };
}
