import {
  badInput,
  type Caller,
  type Dependencies,
  requireAccount,
  SESSIONS_CHANGED,
} from "@tixy/service-kit";
import { deleted } from "./facts.ts";
import { forgetNames } from "./operators/audit.ts";
import { tryPassword } from "./passwords.ts";
import { playerById } from "./players.ts";
import type { Tables } from "./tables.ts";

/** Its sessions, links, key and absorbed guests go with it. */
export async function deleteAccount(
  { db, outbox, clock, limits, live }: Dependencies<Tables>,
  caller: Caller,
  password: string,
): Promise<void> {
  const { id } = requireAccount(caller);
  const attempt = { account: await playerById(db, id), loginKey: id, address: caller.address };
  if (!(await tryPassword(limits, attempt, password))) {
    throw badInput("password", "That is not your password.");
  }
  await outbox.transaction(async (transaction, emit) => {
    const gone = await transaction
      .deleteFrom("players")
      .where("id", "=", id)
      .returning("version")
      .executeTakeFirst();
    if (!gone) return;
    const trace = { id, version: gone.version + 1, deletedAt: clock() };
    await transaction.insertInto("deletedPlayers").values(trace).execute();
    await forgetNames(transaction, id);
    await emit(deleted(trace));
  });
  await live.signal(SESSIONS_CHANGED, id);
  caller.switchSession(null);
}
