import type { Emit } from "@tixy/events";
import {
  badInput,
  type Caller,
  type Dependencies,
  failure,
  SESSIONS_CHANGED,
  type Viewer,
} from "@tixy/service-kit";
import { absorbed } from "./facts.ts";
import { keyOf, nameColumns, nameLooksTaken, nameTaken, readEmail, readName } from "./names.ts";
import { hashNewPassword, tryPassword } from "./passwords.ts";
import {
  addGuest,
  isGuest,
  lockPlayer,
  type Player,
  playerById,
  playerByLogin,
  playerByName,
  updateAndAnnounce,
  updatePlayer,
} from "./players.ts";
import { endSession, startSession } from "./sessions.ts";
import type { Database, Tables } from "./tables.ts";

export interface SignUp {
  readonly name: string;
  readonly email: string;
  readonly password: string;
  readonly sharing: boolean;
}

const wrongLogin = () => badInput("password", "That name or address and password do not match.");
const emailTaken = () => badInput("email", "That address already has an account. Sign in instead.");

/** The viewer's row, locked, if it is still that of a guest who belongs to no account. */
async function freeGuest(transaction: Database, viewer: Viewer | null) {
  const guest = viewer?.guest ? await lockPlayer(transaction, viewer.id) : undefined;
  return guest && isGuest(guest) && !guest.absorbedBy ? guest : undefined;
}

export type Entry = ReturnType<typeof createEntry>;

/** The ways into and out of a session. */
export function createEntry({ db, outbox, clock, limits, live }: Dependencies<Tables>) {
  async function absorbGuest(transaction: Database, emit: Emit, caller: Caller, account: Player) {
    const guest = await freeGuest(transaction, caller.viewer);
    if (!guest) return;
    const time = clock();
    const change = { absorbedBy: account.id, absorbedAt: time };
    await emit(absorbed(await updatePlayer(transaction, guest.id, change), account.id, time));
  }

  /**
   * Swaps the caller's session for a new one of the player whom `admit` gives, all in one
   * transaction. The token always changes, so one that was planted or seen before is worthless.
   */
  async function enter(
    caller: Caller,
    admit: (transaction: Database, emit: Emit) => Promise<Player>,
  ): Promise<Player> {
    const before = caller.viewer;
    const { player, session } = await outbox.transaction(async (transaction, emit) => {
      const player = await admit(transaction, emit);
      if (player.suspendedAt) {
        throw failure("FORBIDDEN", "This account is suspended. Ask the site's operators why.");
      }
      await absorbGuest(transaction, emit, caller, player);
      if (before) await endSession(transaction, before.sessionId);
      return { player, session: await startSession(transaction, player, clock()) };
    });
    for (const id of new Set([player.id, before?.id ?? player.id])) {
      await live.signal(SESSIONS_CHANGED, id);
    }
    caller.switchSession(session);
    return player;
  }

  /** Undefined if the password is not that account's. */
  async function enterWithPassword(
    caller: Caller,
    account: Player | undefined,
    { login, password }: { login: string; password: string },
  ): Promise<Player | undefined> {
    const attempt = { account, loginKey: keyOf(login), address: caller.address };
    if (!(await tryPassword(limits, attempt, password)) || !account) return undefined;
    return enter(caller, async (transaction) => {
      const current = await lockPlayer(transaction, account.id);
      if (current?.passwordHash !== account.passwordHash) throw wrongLogin();
      return current;
    });
  }

  return {
    enter,
    enterWithPassword,

    async continueAsGuest(caller: Caller): Promise<Player> {
      const present = caller.viewer && (await playerById(db, caller.viewer.id));
      if (present) return present;
      await limits.take("guestsPerAddress", caller.address);
      return enter(caller, (transaction) => addGuest(transaction, clock()));
    },

    async signUp(caller: Caller, form: SignUp): Promise<Player> {
      const [name, email] = [readName(form.name), readEmail(form.email)];
      await limits.take("signUpsPerAddress", caller.address);
      const passwordHash = await hashNewPassword(form.password, "password");
      const keys = { ...nameColumns(name), emailKey: keyOf(email) };
      const account = { email, ...keys, passwordHash, sharing: form.sharing };
      try {
        // A guest's row becomes the account, so nothing has to follow it.
        return await enter(caller, async (transaction, emit) => {
          const guest = await freeGuest(transaction, caller.viewer);
          const { id } = guest ?? (await addGuest(transaction, clock()));
          return updateAndAnnounce({ transaction, emit, now: clock() }, id, account);
        });
      } catch (error) {
        if (!["name_taken", "look_taken", "email_taken"].includes(Object(error).constraint))
          throw error;
      }
      const existing = await playerByLogin(db, email);
      if (!existing) throw (await playerByName(db, name)) ? nameTaken() : nameLooksTaken();
      // The same name, address and password again: a retry, whose first answer was lost.
      const retried =
        existing.nameKey === keys.nameKey &&
        (await enterWithPassword(caller, existing, { login: email, password: form.password }));
      if (!retried) throw emailTaken();
      return retried;
    },

    async signIn(caller: Caller, form: { login: string; password: string }): Promise<Player> {
      const player = await enterWithPassword(caller, await playerByLogin(db, form.login), form);
      if (!player) throw wrongLogin();
      return player;
    },

    async signOut(caller: Caller): Promise<void> {
      if (caller.viewer) {
        await endSession(db, caller.viewer.sessionId);
        await live.signal(SESSIONS_CHANGED, caller.viewer.id);
      }
      caller.switchSession(null);
    },
  };
}
