import type { Event } from "@tixy/events";
import type { Dependencies } from "@tixy/service-kit";
import { signal } from "./signal.ts";
import { leaveTable } from "./sitting.ts";
import type { Tables } from "./tables.ts";

/** They leave every table, which frees those who wait for them, and their words and contacts go. */
export async function forgetPlayer(
  dependencies: Dependencies<Tables>,
  event: Event<"player.deleted">,
) {
  const { db } = dependencies;
  const { playerId } = event.data;
  await db.deleteFrom("messages").where("authorId", "=", playerId).execute();
  const contacts = await db
    .deleteFrom("contacts")
    .where((where) => where.or({ playerId, otherId: playerId }))
    .returning(["playerId", "otherId"])
    .execute();
  await signal(dependencies, contacts.flatMap(Object.values));
  const places = db.selectFrom("places").select("tableId").where("playerId", "=", playerId);
  for (const { tableId } of await places.execute())
    await leaveTable(dependencies, playerId, tableId);
}
