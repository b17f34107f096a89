import { currentTrail } from "@tixy/events";
import { type Logger, pino } from "pino";

export type { Logger };

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

export function createLog(level: (typeof LOG_LEVELS)[number]): Logger {
  return pino({
    level,
    mixin: () => ({ requestId: currentTrail()?.requestId }),
    serializers: {
      // Only these fields: a database error's others quote the failing row, seeds and hashes too.
      err: (error) => ({ message: error?.message, code: error?.code, stack: error?.stack }),
    },
  });
}
