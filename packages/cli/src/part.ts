import { type Environment, LISTEN_SETTINGS, openPlatform, readSettings } from "@tixy/service-kit";
import { z } from "zod";
import { SERVICES, type ServiceName, startGateway } from "./parts.ts";
import { withTeardown } from "./teardown.ts";

const NEEDS_REDIS = "must be set: separate processes share sign-outs and rate limits through Redis";

/** The gateway or one service, alone in this process. */
export function startPart(name: ServiceName | "gateway", environment: Environment) {
  return withTeardown(async (onStop) => {
    const { HOST, PORT } = readSettings(
      { ...LISTEN_SETTINGS, REDIS_URL: z.string(NEEDS_REDIS) },
      environment,
    );
    const platform = await openPlatform(environment);
    onStop(platform.close);
    const start = name === "gateway" ? startGateway : SERVICES[name];
    onStop((await start(platform, { host: HOST, port: PORT })).stop);
    return {};
  });
}
