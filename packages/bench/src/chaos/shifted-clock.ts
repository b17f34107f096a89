// Loaded into each of the site's processes, so that the harness can move their day on.
import { readFileSync } from "node:fs";

const READ_EVERY_MS = 50;
const RealDate = Date;
let [shift, readAt] = [0, Number.NEGATIVE_INFINITY];

function now(): number {
  if (performance.now() - readAt > READ_EVERY_MS) {
    shift = Number(readFileSync(String(process.env.CLOCK_SHIFT_FILE), "utf8"));
    readAt = performance.now();
  }
  return RealDate.now() + shift;
}

// Only `new Date()`, which the site's clock reads. Libraries time their waits with `Date.now()`.
globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, made) => Reflect.construct(target, args.length ? args : [now()], made),
});
