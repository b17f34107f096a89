import { memory } from "../browser/memory.ts";

const GAMES_REMEMBERED = 300;

const fingerprints = memory<[gameId: string, seedHash: string][]>("localStorage", "fingerprints");

/** The seed's hash as this browser first saw it, while the game was still running. */
export function fingerprintSeen(gameId: string): string | undefined {
  return fingerprints.recall()?.find(([id]) => id === gameId)?.[1];
}

/** The first one stays: a site that swapped the seed later must not be able to swap this too. */
export function noteFingerprint({ id, seedHash }: { id: string; seedHash: string }): void {
  if (fingerprintSeen(id)) return;
  const earlier = fingerprints.recall() ?? [];
  fingerprints.remember([...earlier.slice(1 - GAMES_REMEMBERED), [id, seedHash]]);
}
