export { resetLinkFor } from "./commands.ts";
export { accounts } from "./service.ts";
