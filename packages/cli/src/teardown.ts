export interface Running {
  stop(): Promise<void>;
}

export type OnStop = (step: () => Promise<unknown>) => void;

/**
 * Runs `start`, which notes how to undo each thing that it sets up. The steps run in reverse when
 * the result is stopped, or at once if `start` fails halfway.
 */
export async function withTeardown<Started extends object>(
  start: (onStop: OnStop) => Promise<Started>,
): Promise<Started & Running> {
  const steps: (() => Promise<unknown>)[] = [];
  async function stop(): Promise<void> {
    const step = steps.pop();
    if (step) await step().finally(stop);
  }
  try {
    return { ...(await start((step) => steps.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The same for work that ends by itself: all is undone once it has. */
export async function thenTearDown<Result>(work: (onStop: OnStop) => Promise<Result>) {
  const { result, stop } = await withTeardown(async (onStop) => ({ result: await work(onStop) }));
  await stop();
  return result;
}
