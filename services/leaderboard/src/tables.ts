import type { Generated, Kysely } from "kysely";

export interface Tables {
  players: {
    id: string;
    name: Generated<string>;
    sharing: Generated<boolean>;
    version: Generated<number>;
  };
  entries: {
    board: string;
    playerId: string;
    rankKey: string;
    visible: boolean;
    score: number;
    tixys: number;
    diceRolled: number;
    finishedAt: Date;
    gameId: string;
  };
}

export type Database = Kysely<Tables>;
