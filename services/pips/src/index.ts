export { pips } from "./service.ts";
