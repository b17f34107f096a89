import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";

/** What the limits per address count by. With IPv6, one home or one device has a whole /64. */
export function addressOf({ ip }: Pick<FastifyRequest, "ip">): string {
  if (!ip?.includes(":") || !ipaddr.isValid(ip)) return ip ?? "";
  const address = ipaddr.process(ip);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
