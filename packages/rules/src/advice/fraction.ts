/** An exact figure, in its lowest terms. */
export interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
}

const commonDivisor = (one: number, other: number): number =>
  other === 0 ? one : commonDivisor(other, one % other);

export function fraction(numerator: number, denominator: number): Fraction {
  const divisor = commonDivisor(Math.abs(numerator), denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

export function toNumber({ numerator, denominator }: Fraction): number {
  return numerator / denominator;
}

/** A chance as "11 in 36" where that is easy to picture, and otherwise as "4.603 %". */
export function writeChance(chance: Fraction): string {
  const { numerator, denominator } = chance;
  if (numerator === 1 || denominator <= 36) return `${numerator} in ${denominator}`;
  return writePercent(chance);
}

/** Four digits. The space before the sign does not break. */
export function writePercent(chance: Fraction): string {
  return `${(100 * toNumber(chance)).toPrecision(4)}\u00a0%`;
}
