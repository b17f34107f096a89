export interface Loop {
  /** Has the work run again as soon as it can. */
  wake(): void;
  /** Resolves when the round in progress has ended. */
  stop(): Promise<void>;
}

export interface LoopOptions {
  /** One round. It answers true if there is more to do at once. */
  work(): Promise<unknown>;
  restMs: number;
  onError(error: unknown): void;
}

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;

/** Background work that runs now, when woken, and after each rest. It backs off while it fails. */
export function startLoop({ work, restMs, onError }: LoopOptions): Loop {
  let stopped = false;
  let woken = false;
  let failures = 0;
  let endRest = () => {};

  const rest = (ms: number) =>
    new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      endRest = () => {
        clearTimeout(timer);
        resolve();
      };
    });

  async function run() {
    while (!stopped) {
      woken = false;
      try {
        const more = (await work()) === true;
        failures = 0;
        if (!more && !woken && !stopped) await rest(restMs);
      } catch (error) {
        if (stopped) return;
        onError(error);
        await rest(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
      }
    }
  }

  const running = run();
  return {
    wake() {
      woken = true;
      if (failures === 0) endRest();
    },
    stop() {
      stopped = true;
      endRest();
      return running;
    },
  };
}
