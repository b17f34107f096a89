import { askNames, type Caller, type Dependencies, requireAccount } from "@tixy/service-kit";
import DataLoader from "dataloader";
import { messagesAt, messagesBy, say, silencedAt } from "./chat.ts";
import { changeContact, contactsOf } from "./contacts.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import { holdUpsAt } from "./hold-ups.ts";
import { createLobby, opens, rematchId } from "./lobby.ts";
import { withNames } from "./mentions.ts";
import { nudgesFor, sendNudge } from "./nudges.ts";
import { areOnline } from "./presence.ts";
import { voteToRemove } from "./removal.ts";
import { headToHead } from "./rivals.ts";
import { findTable, loadTable, openPlaces, pageOfTables, type Table } from "./seating.ts";
import { leaveTable, startTable } from "./sitting.ts";
import type { Tables } from "./tables.ts";

const player = (id: string) => ({ id });
const me = (caller: Caller) => requireAccount(caller).id;
const hasJoined = ({ memberIds }: Table, { viewer }: Caller) =>
  memberIds.includes(viewer?.id ?? "");

export function createResolvers(dependencies: Dependencies<Tables>): Resolvers {
  const { db } = dependencies;
  const lobby = createLobby(dependencies);
  const uncached = { cache: false };
  const names = new DataLoader(
    (ids: readonly string[]) => askNames(dependencies, { ids }),
    uncached,
  );
  const online = new DataLoader((ids: readonly string[]) => areOnline(db, ids), uncached);
  const find = async (id: string, { viewer }: Caller) =>
    (await findTable(db, id, viewer?.id)) ?? null;

  return {
    Query: {
      table: (_, { id }, caller) => find(id, caller),
      async invitation(_, { tableId, code }) {
        const table = await loadTable(db, tableId);
        return table && opens(table, code) ? table : null;
      },
    },
    Mutation: {
      createTable: (_, form, caller) => lobby.create(me(caller), form),
      inviteToTable: (_, { tableId, name }, caller) => lobby.invite(me(caller), tableId, name),
      uninvite: (_, { tableId, playerId }, caller) => lobby.uninvite(me(caller), tableId, playerId),
      joinTable: (_, { tableId, code }, caller) => lobby.join(me(caller), tableId, code),
      rematch: (_, { tableId }, caller) => lobby.rematch(me(caller), tableId),
      startTable: (_, start, caller) => startTable(dependencies, me(caller), start),
      leaveTable: (_, { tableId }, caller) =>
        leaveTable(dependencies, me(caller), tableId).then(() => null),
      say: (_, message, caller) => say(dependencies, me(caller), message),
      nudge: (_, aim, caller) => sendNudge(dependencies, me(caller), aim).then(() => true),
      voteToRemove: (_, aim, caller) => voteToRemove(dependencies, me(caller), aim),
      befriend: (_, { playerId }, caller) =>
        changeContact(dependencies, me(caller), playerId, { wants: true, blocks: false }),
      unfriend: (_, { playerId }, caller) =>
        changeContact(dependencies, me(caller), playerId, { wants: false }),
      setBlocked: (_, { playerId, blocked }, caller) =>
        changeContact(dependencies, me(caller), playerId, {
          blocks: blocked,
          ...(blocked && { wants: false }),
        }),
      setMuted: (_, { playerId, muted }, caller) =>
        changeContact(dependencies, me(caller), playerId, { mutes: muted }),
    },
    Me: {
      contacts: ({ id }, _, { viewer }) => (id === viewer?.id ? contactsOf(db, id) : null),
      tables: ({ id }, page, { viewer }) => (id === viewer?.id ? pageOfTables(db, id, page) : null),
      nudges: ({ id }, _, { viewer }) => (id === viewer?.id ? nudgesFor(dependencies, id) : null),
      messages: ({ id }, page, { viewer }) => (id === viewer?.id ? messagesBy(db, id, page) : null),
    },
    Player: {
      async contact({ id }, _, { viewer }) {
        if (!viewer || viewer.guest || viewer.id === id) return null;
        return (await contactsOf(db, viewer.id, [id]))[0] ?? null;
      },
    },
    Contact: {
      online: ({ player, friendship }) =>
        friendship === "FRIENDS" ? online.load(player.id) : null,
      headToHead: ({ player }, _, caller) => headToHead(db, me(caller), player.id),
    },
    Table: {
      host: ({ hostId }) => player(hostId),
      members: ({ memberIds }) => memberIds.map(player),
      invited: ({ invitedIds }) => invitedIds.map(player),
      joined: (table, _, caller) => hasJoined(table, caller),
      code: (table, _, caller) =>
        table.state === "LOBBY" && hasJoined(table, caller) ? table.code : null,
      game: ({ id, ordered }) => (ordered ? { id } : null),
      holdUps: (table) => holdUpsAt(dependencies, table),
      rematch: ({ id, state }, _, caller) =>
        state === "LOBBY" ? null : find(rematchId(id), caller),
      async online(table, _, caller) {
        const flags = hasJoined(table, caller) ? await online.loadMany(table.memberIds) : [];
        return table.memberIds.filter((_, index) => flags[index] === true).map(player);
      },
      silenced: async (table, _, caller) =>
        hasJoined(table, caller) ? (await silencedAt(db, table.id, me(caller))).map(player) : [],
      messages: (table, range, caller) =>
        hasJoined(table, caller) ? messagesAt(db, table.id, me(caller), range) : [],
    },
    Invitation: {
      host: ({ hostId }) => player(hostId),
      openPlaces,
    },
    Message: {
      author: ({ authorId }) => (authorId ? player(authorId) : null),
      text: ({ kind, text }) => (kind === "CHAT" ? text : withNames(text, (id) => names.load(id))),
    },
  };
}
