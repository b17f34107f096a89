import type { Day } from "@tixy/rules";
import type { Generated, Kysely } from "kysely";

export interface Tables {
  days: { day: Day; seed: Buffer; players: Generated<number> };
  attempts: { playerId: string; day: Day; total: number | null; version: Generated<number> };
  deletedPlayers: { id: string };
}

export type Database = Kysely<Tables>;
