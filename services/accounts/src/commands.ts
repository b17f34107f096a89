import type { Dependencies } from "@tixy/service-kit";
import { createEntry } from "./entry.ts";
import { playerByLogin } from "./players.ts";
import { createRecovery } from "./recovery.ts";
import type { Tables } from "./tables.ts";

/** For an operator to pass on, where the site sends no mail. */
export async function resetLinkFor(dependencies: Dependencies<Tables>, login: string) {
  const account = await playerByLogin(dependencies.db, login);
  if (!account) throw new Error(`No account has the name or address "${login}".`);
  return createRecovery(dependencies, createEntry(dependencies)).linkFor(account);
}
