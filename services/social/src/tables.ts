import type { Pace, VariantId } from "@tixy/rules";
import type { ColumnType, Generated, Kysely } from "kysely";
import type { MessageKind, TableState } from "./generated/resolvers.ts";

export interface Tables {
  contacts: {
    playerId: string;
    otherId: string;
    wants: Generated<boolean>;
    blocks: Generated<boolean>;
    mutes: Generated<boolean>;
  };
  tables: {
    id: string;
    hostId: string;
    variant: VariantId;
    sameDice: boolean;
    commentator: boolean;
    pace: Pace;
    teams: boolean;
    code: string;
    state: Generated<TableState>;
    createdAt: Date;
    /** Written as JSON text. */
    seats: ColumnType<string[][] | null, never, string>;
    ordered: Generated<boolean>;
    modelCalls: Generated<number>;
  };
  places: {
    tableId: string;
    playerId: string;
    joined: boolean;
    arrival: Generated<string>;
    createdAt: Date;
    finished: Generated<boolean>;
  };
  messages: {
    id: Generated<string>;
    tableId: string;
    kind: MessageKind;
    authorId: string | null;
    text: string;
    sentAt: Date;
    cause: string | null;
  };
  nudges: {
    tableId: string;
    playerId: string;
    turn: number;
    senderId: string;
    sentAt: Date;
    waitingSince: Date | null;
    votes: string[];
  };
  remarks: { tableId: string; turn: number; line: string; notedAt: Date };
  results: { tableId: string; playerId: string; rank: number; voided: boolean; version: number };
  rivals: { playerId: string; otherId: string; wins: number };
  presence: { playerId: string; gatewayId: string; seenAt: Date };
}

export type Database = Kysely<Tables>;
