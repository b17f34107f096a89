export { dailyChallenge } from "./service.ts";
