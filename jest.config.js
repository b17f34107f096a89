export default {
  roots: ["gateway/src", "services", "packages"],
  testMatch: ["**/src/**/*.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  testEnvironmentOptions: { customExportConditions: ["@tixy/source", "node", "node-addons"] },
  globalSetup: "./packages/testing/dist/global-setup.js",
  globalTeardown: "./packages/testing/dist/global-teardown.js",
  // Only a guard against hangs: no test measures time.
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: "1500MB",
};
