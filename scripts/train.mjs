import { build } from "./workspace.mjs";

build();
await import("../packages/strategy/dist/training/main.js");
