export interface Finding {
  readonly kind: "lost" | "doubled" | "stuck";
  readonly what: string;
}

export function* compare(
  what: string,
  due: Map<string, number>,
  found: Map<string, number>,
): Generator<Finding> {
  for (const key of new Set([...due.keys(), ...found.keys()])) {
    const [should, is] = [due.get(key) ?? 0, found.get(key) ?? 0];
    if (is !== should)
      yield {
        kind: is < should ? "lost" : "doubled",
        what: `${what} ${key}: ${is}, not ${should}`,
      };
  }
}

export function tally(pairs: Iterable<readonly [string, number]>): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [key, amount] of pairs) sums.set(key, (sums.get(key) ?? 0) + amount);
  return sums;
}
