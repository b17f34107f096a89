import type { Emit } from "@tixy/events";
import { badInput, type Order, readId } from "@tixy/service-kit";
import { lockPlayer, type Player, playerByLogin } from "../players.ts";
import type { Database } from "../tables.ts";

/** What an action is given. The transaction is the one that writes its entry in the audit log. */
export interface Occasion {
  readonly transaction: Database;
  readonly emit: Emit;
  readonly now: Date;
  /** The entry's. */
  readonly id: string;
  readonly reason: string;
  /** Absent in a shell. */
  readonly operatorId?: string | undefined;
}

/** What an action has done in that transaction, or the orders that will do it. */
export interface Plan {
  readonly playerId?: string;
  readonly gameId?: string;
  readonly service?: string;
  readonly detail?: string;
  readonly outcome?: string;
  readonly orders?: readonly Order[];
  /** How many of the orders count towards its progress. */
  readonly total?: number;
}

/** The account with this name, email address or id, held until the transaction ends. */
export async function lockAccount(transaction: Database, login: string): Promise<Player> {
  const id = readId(login) ?? (await playerByLogin(transaction, login))?.id;
  const account = id ? await lockPlayer(transaction, id) : undefined;
  if (account?.nameKey) return account;
  throw badInput("player", `No account has the name or address "${login.trim()}".`);
}
