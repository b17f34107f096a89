export { findAccount, resetLinkFor } from "./commands.ts";
export { accounts } from "./service.ts";
