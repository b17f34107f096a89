import { randomBytes } from "node:crypto";
import type { accounts } from "@tixy/accounts";
import { openPlatform, servicesInShell, untimed } from "@tixy/service-kit";
import { dataFolder } from "./data-folder.ts";
import { loadService } from "./parts.ts";
import { reachDatabase } from "./reach-database.ts";
import { thenTearDown } from "./teardown.ts";

/** The accounts service keeps the audit log, and reaches the other services from there. */
export type Desk = Parameters<typeof accounts.wire>[0];

/** Runs an operator's command on a site's data, whether or not the site is running. */
export function operate<Result>(
  command: (desk: Desk) => Promise<Result>,
  { makesSite = false } = {},
): Promise<Result> {
  const given = process.env;
  return thenTearDown(async (onStop) => {
    // A command needs nothing of a site but its database, so any secret will do.
    const environment: Record<string, string | undefined> = {
      LOG_LEVEL: "warn",
      ...given,
      REDIS_URL: undefined,
      SERVICE_SECRET: randomBytes(32).toString("hex"),
    };
    if (!given.DATABASE_URL) {
      environment.DATABASE_URL = await reachDatabase(given, onStop, { create: makesSite });
      environment.PUBLIC_URL ||= await dataFolder(given).notedAddress();
    }
    const platform = await openPlatform(environment);
    onStop(platform.close);
    const services = servicesInShell(platform, loadService);
    onStop(services.close);
    const desk = (await services.dependenciesOf("accounts")) as Desk;
    return untimed("command", () => command(desk));
  });
}
