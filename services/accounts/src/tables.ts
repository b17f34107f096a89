import type { Order } from "@tixy/service-kit";
import type { Generated, JSONColumnType, Kysely } from "kysely";
import type { OpsAction, OpsState } from "./generated/resolvers.ts";

export interface Tables {
  players: {
    id: string;
    name: string;
    nameKey: string | null;
    lookKey: string | null;
    email: string | null;
    emailKey: string | null;
    passwordHash: string | null;
    sharing: Generated<boolean>;
    absorbedBy: string | null;
    absorbedAt: Date | null;
    version: Generated<number>;
    createdAt: Date;
    operator: Generated<boolean>;
    suspendedAt: Date | null;
  };
  deletedPlayers: { id: string; version: number; deletedAt: Date };
  audit: {
    position: Generated<string>;
    id: string;
    at: Date;
    operatorId: string | null;
    shellUser: string | null;
    action: OpsAction;
    reason: string;
    playerId: string | null;
    gameId: string | null;
    service: string | null;
    detail: string | null;
    state: OpsState;
    outcome: string | null;
    orders: JSONColumnType<Order[]>;
    done: Generated<number>;
    total: Generated<number>;
  };
  sessions: { id: string; playerId: string; renewedAt: Date };
  apiKeys: { playerId: string; id: string; hint: string; createdAt: Date };
  resetLinks: { id: string; playerId: string; expiresAt: Date; used: Generated<boolean> };
}

export type Database = Kysely<Tables>;
