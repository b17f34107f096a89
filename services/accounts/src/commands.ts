import type { Dependencies } from "@tixy/service-kit";
import { createEntry } from "./entry.ts";
import { playerByLogin } from "./players.ts";
import { createRecovery } from "./recovery.ts";
import type { Tables } from "./tables.ts";

/** The account with this name or email address. */
export async function findAccount({ db }: Dependencies<Tables>, login: string) {
  const account = await playerByLogin(db, login);
  if (!account) throw new Error(`No account has the name or address "${login}".`);
  return account;
}

/** For an operator to pass on, where the site sends no mail. */
export async function resetLinkFor(dependencies: Dependencies<Tables>, login: string) {
  const recovery = createRecovery(dependencies, createEntry(dependencies));
  return recovery.linkFor(await findAccount(dependencies, login));
}
