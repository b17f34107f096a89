export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Waits for as long as a movement takes, which is no time for a player who wants none. */
export async function letMove(milliseconds: number): Promise<void> {
  if (!prefersStillness()) await new Promise((resolve) => setTimeout(resolve, milliseconds));
}
