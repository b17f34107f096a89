export { emptyTables, planCatchUp } from "./catch-up.ts";
export type { Controls } from "./commands.ts";
export { fact } from "./facts.ts";
export * from "./orders.ts";
export { BEAT_SECONDS, type Beat, PULSE } from "./pulse.ts";
export { servicesInShell } from "./shell.ts";
export { passOnShellSignals } from "./shell-signals.ts";
export { askStatus, type Status } from "./status.ts";
