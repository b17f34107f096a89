export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** The dice on the table, left to right. */
export type Hand = readonly Face[];

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function count(hand: Hand, face: Face): number {
  return hand.reduce((alike: number, die) => alike + Number(die === face), 0);
}

/** The faces that show on at least `alike` dice, highest first. */
export function facesWith(hand: Hand, alike: number): Face[] {
  return FACES.filter((face) => count(hand, face) >= alike).reverse();
}

export function allAlike(hand: Hand): boolean {
  return hand.length > 0 && hand.every((die) => die === hand[0]);
}

/** Whether every face from `low` to `high` shows. */
export function hasRun(hand: Hand, low: Face, high: Face): boolean {
  return FACES.slice(low - 1, high).every((face) => hand.includes(face));
}
