import type { Dependencies } from "@tixy/service-kit";
import { namesOf } from "../players.ts";
import { makeResetLink } from "../reset-links.ts";
import type { Tables } from "../tables.ts";
import { auditPage } from "./audit.ts";

// What only the tixy command asks for. Its actions go through the desk, as the page's do.

/** For an operator to pass on, where the site sends no mail. */
export function resetLinkFor({ db, clock }: Dependencies<Tables>, playerId: string, url: string) {
  return makeResetLink(db, playerId, url, clock());
}

/** The latest entries, oldest first, with their players' present names. */
export async function auditLog({ db }: Dependencies<Tables>, count: number) {
  const { nodes } = await auditPage(db, { first: count });
  const ids = nodes.flatMap(({ operatorId, playerId }) =>
    [operatorId ?? [], playerId ?? []].flat(),
  );
  const names = await namesOf(db, ids);
  const nameOf = (id: string | null) => id && names[ids.indexOf(id)];
  return nodes.reverse().map((entry) => ({
    ...entry,
    operator: nameOf(entry.operatorId),
    player: nameOf(entry.playerId),
  }));
}
