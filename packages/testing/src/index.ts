export { default as getPort } from "get-port";
export { createClient } from "./client.ts";
export { newDatabase, query } from "./database.ts";
export { builtForGateway, clientDocuments } from "./documents.ts";
export { eventually } from "./eventually.ts";
export { startProcess } from "./process.ts";
export { describeWith, programs } from "./programs.ts";
export { startKafka, startPostgres, startRedis } from "./servers.ts";
