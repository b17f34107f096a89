const DOORS = /^\/(sign-in|sign-up|forgot-password|reset-password)\b/;

/** An address to return to after signing in: on this site, and not another way of signing in. */
export function wayBack(address: unknown): string | undefined {
  if (typeof address !== "string" || DOORS.test(address)) return undefined;
  return /^\/(?![/\\])\S*$/.test(address) ? address : undefined;
}
