import { fileURLToPath } from "node:url";
import { startSite } from "@tixy/cli";
import { createClient, newDatabase, query, startProcess } from "@tixy/testing";

/**
 * The embedded site in this process, on a database of its own. Its clock runs, and `setTime` and
 * `advance` move it.
 */
export async function startTestSite(settings = {}) {
  const databaseUrl = settings.DATABASE_URL ?? (await newDatabase());
  let offset = 0;
  const now = () => new Date(Date.now() + offset);
  const environment = {
    DATABASE_URL: databaseUrl,
    PORT: "0",
    RATE_LIMITS: "off",
    LOG_LEVEL: "error",
    ...settings,
  };
  const site = await startSite(environment, { clock: now });
  return {
    ...site,
    databaseUrl,
    now,
    setTime(time) {
      offset = new Date(time).getTime() - Date.now();
    },
    advance(ms) {
      offset += ms;
    },
    visitor: (cookie = "") => createClient(site.url, cookie),
    sql: (text, values = []) => query(databaseUrl, text, values),
    /** Runs an operator's command against this site. */
    tixy: (...args) => runTixy(args, { DATABASE_URL: databaseUrl, PUBLIC_URL: site.url }),
  };
}

const MAIN = fileURLToPath(new URL("../../cli/dist/main.js", import.meta.url));

/** The built `tixy` command in a process of its own, with these settings and no others. */
export function runTixy(args, settings) {
  const env = { PATH: process.env.PATH, APOLLO_TELEMETRY_DISABLED: "true", ...settings };
  return startProcess(process.execPath, [MAIN, ...args], { env, cwd: "/" });
}
