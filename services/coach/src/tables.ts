import type { Kysely } from "kysely";

export interface Tables {
  grades: { seatId: string; accuracy: number; luck: number };
}

export type Database = Kysely<Tables>;
