import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startProcess } from "@tixy/testing";
import { cpuSeconds, memoryBytes } from "../rig/cpu.ts";
import type { Rig } from "../rig/rig.ts";

const ROOT = new URL("../../../../", import.meta.url);
/** V8 tidies its heap once, within the first minute of quiet. */
const SETTLE_MS = 75_000;
const WATCH_MS = 60_000;

/** `npm start` as a user runs it, twice on one folder, and then left alone. */
export async function idleSite(rig: Rig) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), "tixy-bench-"));
  rig.onStop(() => rm(DATA_DIR, { recursive: true }));
  // Blank is unset, and wins over a .env that may name a real site's servers.
  const unset = { DATABASE_URL: "", KAFKA_BROKERS: "", REDIS_URL: "", METRICS_PORT: "" };
  const env = { ...process.env, ...unset, DATA_DIR, HOST: "127.0.0.1", PORT: "0" };

  async function start() {
    const startedAt = performance.now();
    const site = startProcess("npm", ["start"], { env, cwd: ROOT, detached: true });
    const stop = () => {
      process.kill(-Number(site.pid), "SIGINT");
      return site.exit;
    };
    await site.prints(/is ready/);
    return { pid: Number(site.pid), stop, seconds: (performance.now() - startedAt) / 1000 };
  }
  await (await start()).stop();
  const { pid, stop, seconds } = await start();
  rig.onStop(stop);

  await sleep(SETTLE_MS);
  const before = cpuSeconds(pid);
  await sleep(WATCH_MS);
  return {
    secondStartSeconds: Number(seconds.toFixed(1)),
    idleCpuPercent: Number(((100_000 * (cpuSeconds(pid) - before)) / WATCH_MS).toFixed(2)),
    idleMegabytes: Math.round(memoryBytes(pid) / 1e6),
  };
}
