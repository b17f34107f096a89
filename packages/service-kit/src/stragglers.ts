import { PassThrough, type Readable } from "node:stream";

const STRAGGLER_MS = 25;

/** The texts as one, if all are soon ready. Otherwise as a stream, so that none waits for a slow one. */
export function asTheyEnd(texts: readonly Promise<string>[]): Promise<string | Readable> {
  const all = Promise.all(texts);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const stream = new PassThrough();
      const written = texts.map(async (text) => stream.write(await text));
      void Promise.allSettled(written).then(() => stream.end());
      resolve(stream);
    }, STRAGGLER_MS);
    all.then((ready) => resolve(ready.join("")), reject).finally(() => clearTimeout(timer));
  });
}
