export type { OpsAction } from "./generated/resolvers.ts";
export { beginAction, type Form, followAction } from "./operators/desk.ts";
export { auditLog, resetLinkFor } from "./operators/shell.ts";
export { accounts } from "./service.ts";
