import { build, run } from "./workspace.mjs";

build();
run(process.execPath, [
  "--experimental-vm-modules",
  "--disable-warning=ExperimentalWarning",
  "node_modules/jest/bin/jest.js",
  ...process.argv.slice(2),
]);
