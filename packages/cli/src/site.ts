import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import {
  addressSetting,
  type Clock,
  type Environment,
  LISTEN_SETTINGS,
  openPlatform,
  type RunningService,
  readSettings,
  setting,
  startService,
} from "@tixy/service-kit";
import getPort from "get-port";
import { z } from "zod";
import { dataFolder } from "./data-folder.ts";
import { loadService, SERVICE_NAMES, startGateway } from "./parts.ts";
import { withTeardown } from "./teardown.ts";

export interface SiteOptions {
  readonly clock?: Clock;
  /** Told if the site's own PostgreSQL dies and cannot be brought back. */
  readonly onLost?: (error: unknown) => void;
}

function addressOf(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The embedded site: the gateway and every service in this process, each on a private socket. */
export function startSite(given: Environment, { clock, onLost }: SiteOptions = {}) {
  return withTeardown(async (onStop) => {
    const settings = readSettings(
      {
        ...LISTEN_SETTINGS,
        PUBLIC_URL: setting.siteUrl.optional(),
        DATABASE_URL: z.string().optional(),
      },
      given,
    );
    const host = settings.HOST;
    const port = settings.PORT || (await getPort({ host }));
    const url = addressOf(host, port);
    const PUBLIC_URL = settings.PUBLIC_URL ?? url;

    let { DATABASE_URL } = settings;
    const folder = DATABASE_URL ? undefined : dataFolder(given);
    if (folder) {
      const postgres = await folder.openPostgres(onLost);
      onStop(postgres.close);
      if (!postgres.owned) throw new Error(`Another Tixy is already running on ${folder.path}.`);
      await folder.noteAddress(PUBLIC_URL);
      DATABASE_URL = postgres.url;
    }

    // Not the user's own temporary folder, whose name may be too long for a socket's.
    const sockets = await mkdtemp("/tmp/tixy-services-");
    onStop(() => rm(sockets, { recursive: true, force: true }));
    const addresses = SERVICE_NAMES.map((name) => [
      addressSetting(name),
      `unix:${join(sockets, name)}`,
    ]);
    const platform = await openPlatform(
      {
        LOG_LEVEL: "warn",
        ...given,
        ...Object.fromEntries(addresses),
        DATABASE_URL,
        PUBLIC_URL,
        // Both ends are in this process, so the secret need not outlive it.
        SERVICE_SECRET: randomBytes(32).toString("hex"),
      },
      clock,
    );
    onStop(platform.close);

    const services: RunningService[] = [];
    for (const name of SERVICE_NAMES) {
      const service = await startService(await loadService(name), platform, {
        path: join(sockets, name),
      });
      services.push(service);
      onStop(service.stop);
    }
    onStop((await startGateway(platform, { host, port })).stop);

    return { url, services, dataFolder: folder?.path };
  });
}
