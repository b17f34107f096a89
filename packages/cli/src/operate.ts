import { randomBytes } from "node:crypto";
import { type Dependencies, openDependencies, openPlatform, type Service } from "@tixy/service-kit";
import { dataFolder } from "./data-folder.ts";
import { reachDatabase } from "./reach-database.ts";
import { withTeardown } from "./teardown.ts";

/** Runs an operator's command on a service's data, whether or not the site is running. */
export async function operate<Tables, Result>(
  service: Service<Tables>,
  command: (dependencies: Dependencies<Tables>) => Promise<Result>,
): Promise<Result> {
  const given = process.env;
  const { result, stop } = await withTeardown(async (onStop) => {
    // A command calls no service, so any secret will do.
    const environment: Record<string, string | undefined> = {
      ...given,
      SERVICE_SECRET: randomBytes(32).toString("hex"),
    };
    if (!given.DATABASE_URL?.trim()) {
      environment.DATABASE_URL = await reachDatabase(given, onStop);
      environment.PUBLIC_URL ||= await dataFolder(given).notedAddress();
    }
    const platform = await openPlatform(environment);
    onStop(platform.close);
    const dependencies = await openDependencies(service, platform);
    onStop(() => dependencies.db.destroy());
    return { result: await command(dependencies) };
  });
  await stop();
  return result;
}
