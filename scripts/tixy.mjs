import { build } from "./workspace.mjs";

build();
await import("../packages/cli/dist/main.js");
