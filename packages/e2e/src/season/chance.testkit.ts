import crypto from "node:crypto";

const SEED = "season 1";

/** 32 bytes that follow from the season's seed and a label, whenever they are asked for. */
export const bytesFor = (label) => crypto.createHash("sha256").update(`${SEED} ${label}`).digest();
export const numberBelow = (limit, label) => bytesFor(label).readUInt32BE() % limit;
export const shuffled = (items, label) =>
  items
    .map((item, index) => ({ item, key: bytesFor(`${label} ${index}`) }))
    .sort((a, b) => a.key.compare(b.key))
    .map(({ item }) => item);

let nextSeed;

// It reaches only modules that load later, so the site has to be imported after this file has run.
import.meta.jest.unstable_mockModule("node:crypto", () => ({
  ...crypto,
  default: crypto,
  randomBytes: (size) => (size === nextSeed?.length ? nextSeed : crypto.randomBytes(size)),
}));

/** Has the system's generator give this seed to the one game that `start` starts. */
export async function withSeed(seed, start) {
  nextSeed = seed;
  try {
    return await start();
  } finally {
    nextSeed = undefined;
  }
}
