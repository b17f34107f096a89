import type { Day } from "@tixy/rules";
import type { Generated, Kysely } from "kysely";
import type { DayResult, Line } from "./awards.ts";
import type { BadgeKind } from "./generated/resolvers.ts";
import type { Contest } from "./settlement.ts";

export interface Tables {
  ledger: Line & { id: Generated<string> };
  standings: {
    playerId: string;
    halfPips: number;
    byMonth: Generated<Record<string, number>>;
    version: Generated<number>;
  };
  results: Pick<DayResult, "gameId" | "seat" | "day" | "playerId" | "rankKey" | "voided"> & {
    contest: Contest | null;
    version: number;
  };
  days: {
    day: Day;
    expected: number | null;
    received: Generated<number>;
    changes: Generated<number>;
    settledChanges: Generated<number>;
  };
  luckyDice: { day: Day; face: number; box: string };
  badges: { playerId: string; kind: BadgeKind; month: Generated<string>; earnedAt: Date };
  runs: {
    id: Generated<string>;
    ranAt: Date;
    firstDay: Day;
    lastDay: Day;
    days: number;
    lines: number;
    seconds: number;
  };
  holds: { purpose: "rebuild" | "demonstration" };
  deletedPlayers: { id: string; day: Day };
}

export type Database = Kysely<Tables>;
