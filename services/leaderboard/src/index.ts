export { PREFIX_WIDTHS } from "./counts.ts";
export { leaderboard } from "./service.ts";
