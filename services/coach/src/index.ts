export { coach } from "./service.ts";
