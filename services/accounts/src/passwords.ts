import { hash, verify } from "@node-rs/argon2";
import { badInput, type RateLimits, SIZES } from "@tixy/service-kit";

const SHORTEST = 8;
const LONGEST = SIZES.passwordCharacters;

/** Keyboards differ in how they encode an accent. */
const normal = (password: string) => password.normalize("NFKC");

/** Checks a new password, given as the argument `field`, and hashes it with Argon2id. */
export async function hashNewPassword(password: string, field: string): Promise<string> {
  const { length } = [...password];
  if (length < SHORTEST) throw badInput(field, `A password needs ${SHORTEST} characters or more.`);
  if (length > LONGEST) throw badInput(field, `A password has at most ${LONGEST} characters.`);
  return hash(normal(password));
}

export interface Attempt {
  /** Undefined if there is no such account. Names are public, but addresses are not. */
  readonly account: { id: string; passwordHash: string | null } | undefined;
  readonly loginKey: string;
  readonly address: string;
}

/**
 * Whether a password is the account's. Every try is counted first and uncounted if it was right,
 * so guesses sent all at once cannot pass the limit. An unknown login costs the same as a known one.
 */
export async function tryPassword(
  limits: RateLimits,
  { account, loginKey, address }: Attempt,
  password: string,
): Promise<boolean> {
  // Counted against the password, so that a new one lifts a lockout.
  const who = account?.passwordHash ?? loginKey;
  const counts = [
    ["wrongPasswordsPerAddress", address],
    ["wrongPasswordsPerAccountAndAddress", `${who} ${address}`],
    ["wrongPasswordsPerAccount", who],
  ] as const;
  for (const [rate, key] of counts) await limits.take(rate, key);
  const right = account?.passwordHash
    ? await verify(account.passwordHash, normal(password))
    : await hash(password).then(() => false);
  if (right) await Promise.all(counts.map(([rate, key]) => limits.giveBack(rate, key)));
  return right;
}
