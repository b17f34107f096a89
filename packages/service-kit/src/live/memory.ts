import { EventEmitter } from "node:events";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Live } from "./live.ts";

export const memoryCounter: Live["counter"] = (name, { times, seconds }) =>
  new RateLimiterMemory({ keyPrefix: name, points: times, duration: seconds });

/** For a site in one process. */
export function memoryLive(): Live {
  const channels = new EventEmitter();
  return {
    signal: async (channel, message) => void channels.emit(channel, message),
    listen: async (channel, listener) => void channels.on(channel, listener),
    epoch: () => 0,
    counter: memoryCounter,
    close: async () => void channels.removeAllListeners(),
  };
}
