// What scripts/dev.mjs restarts. The schemas may have changed, so what is made from them comes first.
import { run } from "./workspace.mjs";

run("turbo", ["run", "build", "--filter=@tixy/gateway"], { quiet: true });
await import("../packages/cli/src/main.ts");
