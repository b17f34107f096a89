import type { Controls, Dependencies } from "@tixy/service-kit";
import { factsOf } from "./facts.ts";
import type { Tables } from "./tables.ts";

/** It gives the orders, from `operators/`, and takes none but to tell its facts. */
export const controls = (dependencies: Dependencies<Tables>): Controls => ({
  facts: factsOf(dependencies),
});
