import { createHash } from "node:crypto";
import { type RateLimiterAbstract, RateLimiterRes } from "rate-limiter-flexible";
import { failure } from "./errors.ts";
import { RATES } from "./limits.ts";
import type { Live } from "./live/live.ts";
import { memoryCounter } from "./live/memory.ts";

export type Rate = keyof typeof RATES;

export interface Quota {
  readonly remaining: number;
  readonly resetSeconds: number;
}

export interface RateLimits {
  /** Counts one use, and throws RATE_LIMITED past the limit. With limits off there is no quota. */
  take(rate: Rate, key: string): Promise<Quota | undefined>;
  /** Uncounts one, as for a password that turned out to be right. */
  giveBack(rate: Rate, key: string): Promise<void>;
}

export const NO_RATE_LIMITS: RateLimits = { take: async () => undefined, giveBack: async () => {} };

/** Keys hold addresses and whatever people type, so only a short digest leaves the process. */
function storedKey(rate: Rate, key: string): string {
  if ("local" in RATES[rate]) return key;
  return createHash("sha256").update(key).digest("base64url").slice(0, 22);
}

const secondsLeft = ({ msBeforeNext }: RateLimiterRes) =>
  Math.max(1, Math.ceil(msBeforeNext / 1000));

export function rateLimits(live: Live): RateLimits {
  const counters = Object.fromEntries(
    Object.entries(RATES).map(([name, rate]) => [
      name,
      "local" in rate ? memoryCounter(name, rate) : live.counter(name, rate),
    ]),
  ) as Record<Rate, RateLimiterAbstract>;

  return {
    async take(rate, key) {
      try {
        const count = await counters[rate].consume(storedKey(rate, key));
        return { remaining: count.remainingPoints, resetSeconds: secondsLeft(count) };
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const retryAfterSeconds = secondsLeft(refusal);
        const minutes = Math.ceil(retryAfterSeconds / 60);
        const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
        throw failure("RATE_LIMITED", `Too many ${RATES[rate].what}. Try again in ${wait}.`, {
          retryAfterSeconds,
        });
      }
    },

    async giveBack(rate, key) {
      await counters[rate].reward(storedKey(rate, key));
    },
  };
}
