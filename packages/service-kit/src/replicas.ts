import { randomInt } from "node:crypto";
import dns from "node:dns";
import type { LookupFunction } from "node:net";

/** Starts from any of a name's addresses. The system's resolver would put the same one first. */
const lookup: LookupFunction = (host, options, done) =>
  dns.lookup(host, { ...options, all: true }, (error, addresses) => {
    if (error) return done(error, []);
    done(null, [...addresses.splice(randomInt(addresses.length)), ...addresses]);
  });

/** Spreads a pool's connections over the replicas behind one name, as `--scale` makes them. */
export const OVER_REPLICAS = {
  // A connection to a dead replica goes on to the next address.
  connect: { lookup, autoSelectFamily: true },
  // A connection that lived for ever would leave a new replica idle.
  clientTtl: 30_000,
};
