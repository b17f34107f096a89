import { type Dependencies, SCORED } from "@tixy/service-kit";
import DataLoader from "dataloader";
import { sql } from "kysely";
import { signal } from "./signal.ts";
import type { Tables } from "./tables.ts";

/** A nudge lapses when its seat scores, which those who can see the nudge should learn at once. */
export function announceLapses(dependencies: Dependencies<Tables>): Promise<void> {
  const { db, live, log } = dependencies;
  const scored = new DataLoader(
    async (tableIds: readonly string[]) => {
      const nudges = await db
        .selectFrom("nudges")
        .select(["tableId", "playerId"])
        .where("tableId", "=", sql<string>`any(${tableIds}::uuid[])`)
        .execute();
      await signal(
        dependencies,
        nudges.flatMap(({ tableId, playerId }) => [tableId, playerId]),
      );
      return tableIds;
    },
    { cache: false },
  );
  return live.listen(SCORED, (tableId) => {
    scored.load(tableId).catch((err: unknown) => log.warn({ err }, "A nudge's end may show late"));
  });
}
