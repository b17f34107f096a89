export { loadService, SERVICE_NAMES } from "./parts.ts";
export { startSite } from "./site.ts";
