export { game } from "./service.ts";
