import {
  type Environment,
  LISTEN_SETTINGS,
  openPlatform,
  readSettings,
  startService,
} from "@tixy/service-kit";
import { z } from "zod";
import { loadService, type ServiceName, startGateway } from "./parts.ts";
import { withTeardown } from "./teardown.ts";

const NEEDS_REDIS = "must be set: separate processes share sign-outs and rate limits through Redis";

/** The gateway or one service, alone in this process. */
export function startPart(name: ServiceName | "gateway", environment: Environment) {
  return withTeardown(async (onStop) => {
    const { HOST, PORT } = readSettings(
      { ...LISTEN_SETTINGS, REDIS_URL: z.string(NEEDS_REDIS) },
      environment,
    );
    const platform = await openPlatform({ OTEL_SERVICE_NAME: `tixy-${name}`, ...environment });
    onStop(platform.close);
    const listen = { host: HOST, port: PORT };
    const part =
      name === "gateway"
        ? await startGateway(platform, listen)
        : await startService(await loadService(name), platform, listen);
    onStop(part.stop);
    return {};
  });
}
