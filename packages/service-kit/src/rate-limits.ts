import { createHash } from "node:crypto";
import { type RateLimiterAbstract, RateLimiterRes } from "rate-limiter-flexible";
import { failure } from "./errors.ts";
import { RATES } from "./limits.ts";
import type { Live } from "./live/live.ts";

export type Rate = keyof typeof RATES;

export interface RateLimits {
  /** Counts one use, and throws RATE_LIMITED past the limit. */
  take(rate: Rate, key: string): Promise<void>;
  /** Uncounts one, as for a password that turned out to be right. */
  giveBack(rate: Rate, key: string): Promise<void>;
}

export const NO_RATE_LIMITS: RateLimits = { take: async () => {}, giveBack: async () => {} };

/** Keys hold addresses and whatever people type, so only a short digest of each is kept. */
const digest = (key: string) => createHash("sha256").update(key).digest("base64url").slice(0, 22);

export function rateLimits(live: Live): RateLimits {
  const counters = Object.fromEntries(
    Object.entries(RATES).map(([name, rate]) => [name, live.counter(name, rate)]),
  ) as Record<Rate, RateLimiterAbstract>;

  return {
    async take(rate, key) {
      try {
        await counters[rate].consume(digest(key));
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
        const minutes = Math.ceil(retryAfterSeconds / 60);
        const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
        throw failure("RATE_LIMITED", `Too many ${RATES[rate].what}. Try again in ${wait}.`, {
          retryAfterSeconds,
        });
      }
    },

    async giveBack(rate, key) {
      await counters[rate].reward(digest(key));
    },
  };
}
