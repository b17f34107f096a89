import {
  badInput,
  type Caller,
  type Dependencies,
  readSettings,
  requireAccount,
  SESSIONS_CHANGED,
  setting,
} from "@tixy/service-kit";
import type { Entry } from "./entry.ts";
import { resetMailer } from "./mail.ts";
import { keyOf } from "./names.ts";
import { hashNewPassword, tryPassword } from "./passwords.ts";
import { lockPlayer, type Player, playerById, playerByLogin, updatePlayer } from "./players.ts";
import { dropResetLinksOf, makeResetLink, ownerOfResetLink } from "./reset-links.ts";
import { endSessionsOf } from "./sessions.ts";
import type { Database, Tables } from "./tables.ts";

const deadLink = () =>
  badInput("token", "This link has been used or is too old. Ask for a new one.");
const wrongPassword = () => badInput("currentPassword", "That is not your current password.");

/** Whoever knew the old password, or holds an old link, is shut out. */
async function replacePassword(transaction: Database, id: string, hash: string, keep?: string) {
  await dropResetLinksOf(transaction, id);
  await endSessionsOf(transaction, id, keep);
  return updatePlayer(transaction, id, { passwordHash: hash });
}

/** The ways to a new password. */
export function createRecovery(dependencies: Dependencies<Tables>, entry: Entry) {
  const { db, clock, environment, limits, live, log } = dependencies;
  // Never taken from a request, whose Host header anyone can set.
  const { PUBLIC_URL } = readSettings({ PUBLIC_URL: setting.siteUrl }, environment);
  const sendMail = resetMailer(environment);
  const linkFor = (account: Player) => makeResetLink(db, account.id, PUBLIC_URL, clock());

  async function mailLink(login: string): Promise<void> {
    const account = await playerByLogin(db, login);
    if (!account?.email) return;
    await sendMail?.({ name: account.name, email: account.email }, await linkFor(account));
  }

  return {
    sendsMail: sendMail !== undefined,
    linkFor,

    async requestReset(caller: Caller, login: string): Promise<void> {
      if (!sendMail) return;
      await limits.take("resetMailsPerAddress", caller.address);
      await limits.take("resetMailsPerLogin", keyOf(login));
      // Not awaited, so that neither the answer nor its timing tells whether the account exists.
      mailLink(login).catch((err: unknown) => log.error({ err }, "A reset mail was not sent"));
    },

    async reset(caller: Caller, form: { token: string; newPassword: string }): Promise<Player> {
      const id = await ownerOfResetLink(db, form.token, clock());
      if (!id) throw deadLink();
      const hash = await hashNewPassword(form.newPassword, "newPassword");
      return entry.enter(caller, async (transaction) => {
        await lockPlayer(transaction, id);
        if (!(await ownerOfResetLink(transaction, form.token, clock()))) throw deadLink();
        return replacePassword(transaction, id, hash);
      });
    },

    async change(caller: Caller, form: { currentPassword: string; newPassword: string }) {
      const { id, sessionId } = requireAccount(caller);
      const account = await playerById(db, id);
      const attempt = { account, loginKey: id, address: caller.address };
      if (!(await tryPassword(limits, attempt, form.currentPassword))) throw wrongPassword();
      const hash = await hashNewPassword(form.newPassword, "newPassword");
      const changed = await db.transaction().execute(async (transaction) => {
        const current = await lockPlayer(transaction, id);
        if (current?.passwordHash !== account?.passwordHash) throw wrongPassword();
        return replacePassword(transaction, id, hash, sessionId);
      });
      await live.signal(SESSIONS_CHANGED, id);
      return changed;
    },
  };
}
