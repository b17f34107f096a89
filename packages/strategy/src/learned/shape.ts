// The network's sizes and its place in the kernel's memory, counted in floats.

/** Units of the first layer. The last of them skips the second layer and adds to the output. */
export const WIDE = 128;
export const SKIP = WIDE - 1;
export const NARROW = 32;
const MAX_INPUTS = 256;

/** A sparse vector is a list of terms, each an index and then a value. */
export const TERM = 2;

let used = 0;
function reserve(floats: number): number {
  used += floats;
  return used - floats;
}

export const INPUT_TERMS = reserve(MAX_INPUTS * TERM);
export const ACTIVE_TERMS = reserve(WIDE * TERM);
export const ZEROS = reserve(WIDE);
/** The first layer's sums for a card, for that card with one more box, and for one outcome. */
export const CARD_SUMS = reserve(WIDE);
export const BOX_SUMS = reserve(WIDE);
export const WIDE_SUMS = reserve(WIDE);
export const NARROW_SUMS = reserve(NARROW);
export const WIDE_ERRORS = reserve(WIDE);
export const NARROW_ERRORS = reserve(NARROW);

/** The weights, in the order of a weights file. The first layer has a row for each input. */
export const OUTPUT_WEIGHTS = reserve(NARROW);
export const NARROW_BIASES = reserve(NARROW);
export const NARROW_WEIGHTS = reserve(WIDE * NARROW);
export const WIDE_WEIGHTS = reserve(MAX_INPUTS * WIDE);
export const WEIGHTS = OUTPUT_WEIGHTS;

/** How far from a weight its gradient lies, and Adam's running mean and mean square of that. */
export const TO_GRADIENT = used - WEIGHTS;
export const TO_MEAN = 2 * TO_GRADIENT;
export const TO_SQUARE = 3 * TO_GRADIENT;
export const MEMORY = used + TO_SQUARE;

export function weightCount(inputs: number): number {
  return WIDE_WEIGHTS - WEIGHTS + inputs * WIDE;
}
