import type { CpuLevel, Mode, VariantId } from "@tixy/rules";
import type { Generated, Kysely } from "kysely";

export interface Tables {
  games: {
    id: string;
    variant: VariantId;
    mode: Mode;
    sameDice: Generated<boolean>;
    teams: Generated<boolean>;
    cpus: Generated<readonly CpuLevel[]>;
    announcesTurns: Generated<boolean>;
    seed: Buffer;
    moves: Generated<string>;
    version: Generated<number>;
    startedAt: Date;
    originalId: string | null;
    voidReason: string | null;
  };
  seats: {
    gameId: string;
    seat: number;
    part: number;
    playerId: string;
    startedAt: Date;
    atTable: Generated<boolean>;
    endedAt: Date | null;
    endedAsGuest: Generated<boolean>;
    gameFinishedAt: Date | null;
    rankKey: string | null;
    boards: Generated<string[]>;
    earnsPips: Generated<boolean>;
    countsFrom: Date | null;
    variant: VariantId | null;
    forfeited: boolean | null;
    total: number | null;
    tixys: number | null;
    facesThrown: number[] | null;
    beat: Generated<CpuLevel[]>;
    lostTo: Generated<CpuLevel[]>;
  };
  players: { id: string; sharing: boolean; version: number };
  closedDays: { day: string };
}

export type Database = Kysely<Tables>;
