import { type Controls, type Dependencies, emptyTables } from "@tixy/service-kit";
import type { Tables } from "./tables.ts";

export const controls = ({ db }: Dependencies<Tables>): Controls => ({
  rebuild: { empty: () => emptyTables(db, ["results", "rivals"]) },
});
