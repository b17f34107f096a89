import type { Mode, VariantId } from "@tixy/rules";
import type { Generated, Kysely } from "kysely";

export interface Tables {
  games: {
    id: string;
    variant: VariantId;
    mode: Mode;
    seed: Buffer;
    moves: Generated<string>;
    version: Generated<number>;
    startedAt: Date;
  };
  seats: {
    gameId: string;
    seat: number;
    playerId: string;
    startedAt: Date;
    endedAt: Date | null;
    endedAsGuest: Generated<boolean>;
    rankKey: string | null;
    boards: Generated<string[]>;
  };
  players: { id: string; sharing: boolean; version: number };
}

export type Database = Kysely<Tables>;
