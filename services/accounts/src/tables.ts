import type { Generated, Kysely } from "kysely";

export interface Tables {
  players: {
    id: string;
    name: string;
    nameKey: string | null;
    email: string | null;
    emailKey: string | null;
    passwordHash: string | null;
    sharing: Generated<boolean>;
    absorbedBy: string | null;
    absorbedAt: Date | null;
    version: Generated<number>;
    createdAt: Date;
  };
  sessions: { id: string; playerId: string; renewedAt: Date };
  apiKeys: { playerId: string; id: string; hint: string; createdAt: Date };
  resetLinks: { id: string; playerId: string; expiresAt: Date; used: Generated<boolean> };
}

export type Database = Kysely<Tables>;
