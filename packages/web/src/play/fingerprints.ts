import { isText } from "../browser/memory.ts";
import { recent } from "../browser/recent.ts";

const fingerprints = recent<string>("fingerprints", 300, isText);

/** The seed's hash as this browser first saw it, while the game was still running. */
export const fingerprintSeen = fingerprints.recall;

/** The first one stays: a site that swapped the seed later must not be able to swap this too. */
export function noteFingerprint({ id, seedHash }: { id: string; seedHash: string }): void {
  if (!fingerprintSeen(id)) fingerprints.remember(id, seedHash);
}
