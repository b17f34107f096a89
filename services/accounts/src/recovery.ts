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
import { findResetLink, makeResetLink, spendResetLinks } from "./reset-links.ts";
import { endSessionsOf } from "./sessions.ts";
import type { Database, Tables } from "./tables.ts";

const deadLink = () =>
  badInput("token", "This link has been used or is too old. Ask for a new one.");
const wrongPassword = () => badInput("currentPassword", "That is not your current password.");

/** Whoever knew the old password, or holds an old link, is shut out. */
async function replacePassword(
  transaction: Database,
  id: string,
  hash: string,
  by: { sessionId?: string; linkId?: string },
) {
  await spendResetLinks(transaction, id, by.linkId);
  await endSessionsOf(transaction, id, by.sessionId);
  return updatePlayer(transaction, id, { passwordHash: hash });
}

/** The ways to a new password. */
export function createRecovery(dependencies: Dependencies<Tables>, entry: Entry) {
  const { db, clock, environment, limits, live, log } = dependencies;
  // Never taken from a request, whose Host header anyone can set.
  const { PUBLIC_URL } = readSettings({ PUBLIC_URL: setting.siteUrl }, environment);
  const sendMail = resetMailer(environment);

  async function mailLink(login: string): Promise<void> {
    const account = await playerByLogin(db, login);
    if (!account?.email) return;
    const link = await makeResetLink(db, account.id, PUBLIC_URL, clock());
    await sendMail?.({ name: account.name, email: account.email }, link);
  }

  return {
    sendsMail: sendMail !== undefined,

    async requestReset(caller: Caller, login: string): Promise<void> {
      if (!sendMail) return;
      await limits.take("resetMailsPerAddress", caller.address);
      await limits.take("resetMailsPerLogin", keyOf(login));
      // Not awaited, so that neither the answer nor its timing tells whether the account exists.
      mailLink(login).catch((err: unknown) => log.error({ err }, "A reset mail was not sent"));
    },

    async reset(caller: Caller, form: { token: string; newPassword: string }): Promise<Player> {
      const link = await findResetLink(db, form.token, clock());
      if (!link) throw deadLink();
      const { playerId } = link;
      if (link.used) {
        // With the password that it set, this is a retry whose first answer was lost.
        const again = { login: playerId, password: form.newPassword };
        const player = await entry.enterWithPassword(caller, await playerById(db, playerId), again);
        if (!player) throw deadLink();
        return player;
      }
      const hash = await hashNewPassword(form.newPassword, "newPassword");
      return entry.enter(caller, async (transaction) => {
        await lockPlayer(transaction, playerId);
        if ((await findResetLink(transaction, form.token, clock()))?.used !== false)
          throw deadLink();
        return replacePassword(transaction, playerId, hash, { linkId: link.id });
      });
    },

    async change(caller: Caller, form: { currentPassword: string; newPassword: string }) {
      const { id, sessionId } = requireAccount(caller);
      const account = await playerById(db, id);
      const attempt = { account, loginKey: id, address: caller.address };
      if (!(await tryPassword(limits, attempt, form.currentPassword))) {
        // If the new one is the password already, this is a retry whose first answer was lost.
        if (account && (await tryPassword(limits, attempt, form.newPassword))) return account;
        throw wrongPassword();
      }
      const hash = await hashNewPassword(form.newPassword, "newPassword");
      const changed = await db.transaction().execute(async (transaction) => {
        const current = await lockPlayer(transaction, id);
        if (current?.passwordHash !== account?.passwordHash) throw wrongPassword();
        return replacePassword(transaction, id, hash, { sessionId });
      });
      await live.signal(SESSIONS_CHANGED, id);
      return changed;
    },
  };
}
