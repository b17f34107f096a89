import { createStore } from "../store.ts";

export const PAGE = 50;

type Reader<Message> = (range: { before?: string; after?: string }) => Promise<Message[]>;

interface LogState<Message> {
  /** Undefined until the first page has come. */
  readonly messages?: readonly Message[];
  readonly hasEarlier: boolean;
  /** The last of those that were said before this log was opened. */
  readonly openedAt?: string | undefined;
  readonly error?: unknown;
}

/**
 * A table's messages without a gap, from some message on. It only ever grows by asking for what
 * came after its last one or before its first, so it does not matter how long it was cut off.
 */
export function createLog<Message extends { id: string }>(read: Reader<Message>) {
  const store = createStore<LogState<Message>>({ hasEarlier: false });
  const update = (change: Partial<LogState<Message>>) => store.set({ ...store.get(), ...change });
  const held = () => store.get().messages ?? [];
  let queue = Promise.resolve();

  /** One at a time, or two would start from the same message. */
  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  async function readOn(): Promise<void> {
    if (!store.get().messages) {
      const messages = await read({});
      const hasEarlier = messages.length === PAGE;
      return update({ messages, hasEarlier, openedAt: messages.at(-1)?.id, error: undefined });
    }
    const later = await read({ after: held().at(-1)?.id ?? "0" });
    update({ messages: [...held(), ...later], error: undefined });
    if (later.length === PAGE) await readOn();
  }

  async function readBack(): Promise<void> {
    const earlier = await read({ before: held()[0]?.id });
    update({ messages: [...earlier, ...held()], hasEarlier: earlier.length === PAGE });
  }

  return {
    store,
    catchUp: () => inTurn(readOn).catch((error: unknown) => update({ error })),
    showEarlier: () => inTurn(readBack),
  };
}
