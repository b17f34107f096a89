export { social } from "./service.ts";
