import { PassThrough, type Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import DataLoader from "dataloader";

export interface Batching {
  readonly most: number;
  /** How long a batch waits for the one before it, which may be slow or never end. */
  readonly patienceMs: number;
  /** The least time from a batch of several items to the next. Company shows that more will come. */
  readonly gapMs?: number;
}

/**
 * A lone item is sent at once. Those that come while a batch is under way share the next, so that
 * each item costs less as the load grows.
 */
export function batched<Item, Result>(
  send: (items: readonly Item[]) => Promise<Result[]>,
  { most, patienceMs, gapMs = 0 }: Batching,
): (item: Item) => Promise<Result> {
  let underWay: Promise<unknown> = Promise.resolve();
  let notBefore = 0;

  const loader = new DataLoader(
    (items: readonly Item[]) => {
      notBefore = items.length > 1 ? performance.now() + gapMs : 0;
      const sent = send(items);
      underWay = new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, patienceMs);
        const end = () => resolve(clearTimeout(timer));
        sent.then(end, end);
      });
      return sent;
    },
    {
      cache: false,
      maxBatchSize: most,
      async batchScheduleFn(dispatch) {
        await underWay;
        const restMs = notBefore - performance.now();
        if (restMs > 0) setTimeout(dispatch, restMs);
        else setImmediate(dispatch);
      },
    },
  );
  return (item) => loader.load(item);
}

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

/**
 * Those who ask the same at the same moment share one read. Nothing is kept: every read begins
 * after all who get its answer have asked.
 */
export function sharingReads<Question, Answer>(
  read: (question: Question) => Promise<Answer>,
): (question: Question) => Promise<Answer> {
  const waiting = new Map<string, Promise<Answer>>();
  return (question) => {
    const key = JSON.stringify(question);
    const answer =
      waiting.get(key) ??
      nextTurn().then(() => {
        waiting.delete(key);
        return read(question);
      });
    waiting.set(key, answer);
    return answer;
  };
}
