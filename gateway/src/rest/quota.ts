import { failure, type Quota, RATES, type RateLimits } from "@tixy/service-kit";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { GraphQLError } from "graphql";
import { addressOf } from "../address.ts";
import type { Tokens } from "../tokens.ts";

export const QUOTA_HEADERS = ["RateLimit-Limit", "RateLimit-Remaining", "RateLimit-Reset"] as const;

/** Counts a call against its API key or else its address, and tells the caller what is left. */
export function chargeCalls(limits: RateLimits, keys: Tokens<{ id: string }>) {
  return async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    const { headers } = request;
    const key = /^bearer\s+(.*)/i.exec(headers.authorization ?? "")?.[1]?.trim();
    const owner = key ? (await keys.resolve(key)).viewer : null;
    const rate = owner ? "apiCallsPerKey" : "apiCallsPerAddress";

    function tell(quota: Quota | undefined) {
      if (!quota) return;
      const [limit, remaining, reset] = QUOTA_HEADERS;
      reply.headers({
        [limit]: RATES[rate].times,
        [remaining]: quota.remaining,
        [reset]: quota.resetSeconds,
      });
    }

    await limits.take(rate, owner?.id ?? addressOf(request)).then(tell, (error: GraphQLError) => {
      tell({ remaining: 0, resetSeconds: Number(error.extensions?.retryAfterSeconds ?? 0) });
      throw error;
    });
    // Basic credentials may be those of a proxy in front of the site.
    if (owner || !headers.authorization || /^basic\s/i.test(headers.authorization)) return;
    reply.header("www-authenticate", "Bearer");
    throw failure(
      "UNAUTHENTICATED",
      "That is not a live API key. Send Authorization: Bearer <key>.",
    );
  };
}
