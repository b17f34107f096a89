import { databaseUrl, type Environment } from "@tixy/service-kit";
import { dataFolder } from "./data-folder.ts";
import type { OnStop } from "./teardown.ts";

/** The address of the site's database, for a command. A private one is started if it is down. */
export async function reachDatabase(
  environment: Environment,
  onStop: OnStop,
  { create = false } = {},
): Promise<string> {
  if (environment.DATABASE_URL) return databaseUrl(environment);
  const folder = dataFolder(environment);
  if (!create && !folder.holdsASite()) {
    throw new Error(`There is no site in ${folder.path}. Set DATA_DIR or DATABASE_URL.`);
  }
  const postgres = await folder.openPostgres();
  onStop(postgres.close);
  return postgres.url;
}
