import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Listen, Platform, Service, ServiceName } from "@tixy/service-kit";

/** Each is imported when it is needed, so that a process holds only the code of its own parts. */
const SERVICES = {
  accounts: async () => (await import("@tixy/accounts")).accounts,
  game: async () => (await import("@tixy/game")).game,
  leaderboard: async () => (await import("@tixy/leaderboard")).leaderboard,
  "daily-challenge": async () => (await import("@tixy/daily-challenge")).dailyChallenge,
  pips: async () => (await import("@tixy/pips")).pips,
  social: async () => (await import("@tixy/social")).social,
  coach: async () => (await import("@tixy/coach")).coach,
} satisfies Record<ServiceName, unknown>;

export { SERVICE_NAMES, type ServiceName } from "@tixy/service-kit";

/** Outside a service nobody knows its tables. */
export const loadService = async (name: ServiceName) =>
  (await SERVICES[name]()) as Service<unknown>;

export async function startGateway(platform: Platform, listen: Listen) {
  const web = dirname(createRequire(import.meta.url).resolve("@tixy/web/package.json"));
  return (await import("@tixy/gateway")).startGateway(platform, listen, join(web, "dist"));
}
