export { type LocalPostgres, openPostgres } from "./server.ts";
