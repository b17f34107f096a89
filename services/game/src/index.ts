export { voidGame } from "./commands.ts";
export { game } from "./service.ts";
