import type { NewEvent } from "@tixy/events";
import { type Controls, type Dependencies, fact } from "@tixy/service-kit";
import type { Tables } from "./tables.ts";

// The events of this service, as they are first sent and as they are told again.

interface Versioned {
  readonly id: string;
  readonly version: number;
}

export function changed(
  { id, version, name, sharing }: Versioned & { name: string; sharing: boolean },
  time: Date,
): NewEvent {
  return { type: "player.changed", key: id, version, time, data: { playerId: id, name, sharing } };
}

export function absorbed(
  { id: guestId, version }: Versioned,
  playerId: string,
  time: Date,
): NewEvent {
  return { type: "guest.absorbed", key: playerId, version, time, data: { guestId, playerId } };
}

export function deleted({ id, version, deletedAt: time }: Tables["deletedPlayers"]): NewEvent {
  return { type: "player.deleted", key: id, version, time, data: { playerId: id } };
}

export const factsOf = ({ db, clock }: Dependencies<Tables>): Controls["facts"] => ({
  "player.changed": fact({
    rows: () =>
      db
        .selectFrom("players")
        .select(["id", "version", "name", "sharing"])
        .where("nameKey", "is not", null),
    events: (rows) => rows.map((player) => changed(player, clock())),
  }),
  "guest.absorbed": fact({
    rows: () =>
      db
        .selectFrom("players")
        .select(["id", "version", "absorbedBy", "absorbedAt"])
        .where("absorbedBy", "is not", null)
        .$narrowType<{ absorbedBy: string; absorbedAt: Date }>(),
    events: (rows) => rows.map((guest) => absorbed(guest, guest.absorbedBy, guest.absorbedAt)),
  }),
  "player.deleted": fact({
    rows: () => db.selectFrom("deletedPlayers").selectAll(),
    events: (rows) => rows.map(deleted),
  }),
});
