import type { Generated, Kysely } from "kysely";

export interface Tables {
  players: {
    id: string;
    name: string | null;
    sharing: Generated<boolean>;
    deleted: Generated<boolean>;
    version: Generated<number>;
    pipsVersion: Generated<number>;
  };
  results: {
    gameId: string;
    seat: number;
    playerId: string;
    version: number;
    boards: string[];
    rankKey: string;
    score: number;
    tixys: number;
    diceRolled: number;
    finishedAt: Date;
    secretUntil: Date | null;
  };
  entries: {
    board: string;
    playerId: string;
    name: string | null;
    rankKey: string;
    score: number;
    tixys: number | null;
    diceRolled: number | null;
    finishedAt: Date | null;
    secretUntil: Date | null;
    gameId: string | null;
  };
  counts: { board: string; width: number; prefix: string; entries: number };
}

export type Database = Kysely<Tables>;
