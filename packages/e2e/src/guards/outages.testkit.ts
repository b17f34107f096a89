import { schemaOf } from "@tixy/service-kit";

/** The services that a solo game can do without. */
const DISPENSABLE = ["pips", "leaderboard", "coach", "social"].map(schemaOf);

export const stopDispensable = ({ services }) =>
  Promise.all(
    services.filter(({ schema }) => DISPENSABLE.includes(schema)).map(({ stop }) => stop()),
  );
