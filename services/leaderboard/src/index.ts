export { leaderboard } from "./service.ts";
