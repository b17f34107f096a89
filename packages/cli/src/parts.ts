import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Listen, type Platform, type RunningService, startService } from "@tixy/service-kit";

type Start = (platform: Platform, listen: Listen) => Promise<RunningService>;

/** Each is imported when it starts, so that a process holds only the code of its own parts. */
export const SERVICES = {
  accounts: async (...where) => startService((await import("@tixy/accounts")).accounts, ...where),
  game: async (...where) => startService((await import("@tixy/game")).game, ...where),
  leaderboard: async (...where) =>
    startService((await import("@tixy/leaderboard")).leaderboard, ...where),
  "daily-challenge": async (...where) =>
    startService((await import("@tixy/daily-challenge")).dailyChallenge, ...where),
  pips: async (...where) => startService((await import("@tixy/pips")).pips, ...where),
  social: async (...where) => startService((await import("@tixy/social")).social, ...where),
} satisfies Record<string, Start>;

export type ServiceName = keyof typeof SERVICES;
export const SERVICE_NAMES = Object.keys(SERVICES) as ServiceName[];

export async function startGateway(platform: Platform, listen: Listen) {
  const web = dirname(createRequire(import.meta.url).resolve("@tixy/web/package.json"));
  return (await import("@tixy/gateway")).startGateway(platform, listen, join(web, "dist"));
}
