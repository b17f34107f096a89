import { CHANGED, type Dependencies } from "@tixy/service-kit";
import type { Tables } from "./tables.ts";

/** Tells the subscribers of these tables and players to look again. */
export async function signal({ live }: Dependencies<Tables>, ids: Iterable<string>): Promise<void> {
  await Promise.all([...new Set(ids)].map((id) => live.signal(CHANGED, id)));
}
