import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Face } from "./hand.ts";

export const SEED_BYTES = 32;

/** 252 is the largest multiple of six that a byte holds, so the bytes below it favour no face. */
const FAIR_BYTES = 252;

/** Which roll of a game: `turn` and `roll` count from 1, `stream` from 0. */
export interface RollAddress {
  readonly stream: number;
  readonly turn: number;
  readonly roll: number;
}

/** Gives the first `count` faces of a roll. */
export type Dice = (address: RollAddress, count: number) => Face[];

/** The dice of a seed, given in hex. Every stored game depends on this function never changing. */
export function diceFromSeed(seed: string): Dice {
  const key = hexToBytes(seed);
  let keyed: ReturnType<typeof hmac.create> | undefined;
  return ({ stream, turn, roll }, count) => {
    keyed ??= hmac.create(sha256, key);
    const faces: Face[] = [];
    for (let block = 0; faces.length < count; block++) {
      const message = utf8ToBytes(`dice:v1:${stream}:${turn}:${roll}:${block}`);
      for (const byte of keyed.clone().update(message).digest()) {
        if (byte < FAIR_BYTES) faces.push(((byte % 6) + 1) as Face);
      }
    }
    return faces.slice(0, count);
  };
}

/** The commitment that a game shows from its start. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}
