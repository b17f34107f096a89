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
