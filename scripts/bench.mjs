import { build } from "./workspace.mjs";

build();
await import("../packages/bench/dist/main.js");
