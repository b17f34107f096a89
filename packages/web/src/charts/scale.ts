const ROUND_STEPS = [1, 2, 5, 10];
const MOST_STEPS = 5;

/** Round whole numbers, evenly apart, from at most the lowest value to at least the highest. */
export function marksFor(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const least = Math.max(1, (high - low) / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * (ROUND_STEPS.find((round) => round * power >= least) ?? 1);
  const last = Math.ceil(high / step);
  // A level line gets its room below, since there is none above an accuracy of 100.
  const first = Math.min(Math.floor(low / step), last - 1);
  const steps = last - first;
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}
