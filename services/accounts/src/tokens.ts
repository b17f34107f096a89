import { createHash, randomBytes } from "node:crypto";

/** What is stored in a token's place, so that a copy of the database opens no account. */
export function tokenId(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}
