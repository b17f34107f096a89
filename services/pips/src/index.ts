export { correctPips } from "./commands.ts";
export { pips } from "./service.ts";
