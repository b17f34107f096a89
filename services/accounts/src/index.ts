export { auditLog, resetLinkFor } from "./commands.ts";
export type { OpsAction } from "./generated/resolvers.ts";
export { beginAction, type Form, followAction } from "./operators/desk.ts";
export { accounts } from "./service.ts";
