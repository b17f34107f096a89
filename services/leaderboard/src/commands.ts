import { type Controls, type Dependencies, emptyTables } from "@tixy/service-kit";
import type { Tables } from "./tables.ts";

/** Everything here comes from events, so the type asks for every table. */
const DERIVED: Record<keyof Tables, true> = {
  players: true,
  results: true,
  entries: true,
  counts: true,
};

export const controls = ({ db }: Dependencies<Tables>): Controls => ({
  rebuild: { empty: () => emptyTables(db, Object.keys(DERIVED)) },
});
