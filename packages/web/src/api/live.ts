import { CloseCode, createClient } from "graphql-ws";
import { useEffect, useState } from "react";
import { type AnyVariables, CombinedError, stringifyDocument, type TypedDocumentNode } from "urql";
import { refreshViewer } from "../account/viewer.ts";
import { createStore } from "../store.ts";
import { client } from "./client.ts";
import { tryLater } from "./later.ts";

// Only pages that are loaded on demand import this, so a solo game never pays for graphql-ws.

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 8_000;
const LONGEST_PAUSE_MS = 5_000;
/** The code with which the socket closes itself after its last subscription. */
const NO_LONGER_NEEDED = 1000;

/** True from a dropped connection until the next one stands. */
export const cutOff = createStore(false);

const pause = (milliseconds: number) => new Promise<void>((end) => tryLater(milliseconds, end));

let overdue: ReturnType<typeof setTimeout> | undefined;

const socket = createClient({
  url: `${location.origin.replace(/^http/, "ws")}/graphql`,
  keepAlive: PING_EVERY_MS,
  connectionAckWaitTimeout: PONG_WITHIN_MS,
  retryAttempts: Number.POSITIVE_INFINITY,
  shouldRetry: () => true,
  retryWait: (retries) => pause(Math.min(400 * 2 ** retries, LONGEST_PAUSE_MS)),
  on: {
    connected: () => cutOff.set(false),
    // A phone that changes networks leaves a socket that is dead but never closes.
    ping(received) {
      if (!received) overdue = setTimeout(() => socket.terminate(), PONG_WITHIN_MS);
    },
    pong: () => clearTimeout(overdue),
    closed(event) {
      clearTimeout(overdue);
      const { code } = event as CloseEvent;
      cutOff.set(code !== NO_LONGER_NEEDED);
      if (code === CloseCode.Forbidden) void refreshViewer();
    },
  },
});

// A socket speaks for the session that opened it.
client.subscribe(() => socket.terminate());
window.addEventListener("offline", () => socket.terminate());

interface Listener<Data> {
  onAnswer(data: Data): void;
  onError?(error: CombinedError): void;
}

/**
 * Follows a subscription until the result is called. Each answer is the whole present state, so a
 * new connection catches up by subscribing again. An answer with a part missing is only an error,
 * and the gateway follows it with a whole one as soon as it can.
 */
export function follow<Data, Variables extends AnyVariables>(
  subscription: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  { onAnswer, onError }: Listener<Data>,
): () => void {
  const operation = { query: stringifyDocument(subscription), variables: variables ?? {} };
  let wanted = true;
  let unsubscribe: () => void;
  function subscribe() {
    if (!wanted) return;
    const again = () => void (wanted && pause(LONGEST_PAUSE_MS).then(subscribe));
    unsubscribe = socket.subscribe<Data>(operation, {
      next({ data, errors }) {
        if (data && !errors) onAnswer(data);
        else onError?.(new CombinedError({ graphQLErrors: [...(errors ?? [])] }));
      },
      error(networkError) {
        onError?.(new CombinedError({ networkError: networkError as Error }));
        again();
      },
      complete: again,
    });
  }
  subscribe();
  return () => {
    wanted = false;
    unsubscribe();
  };
}

/** The latest whole answer. Give its component a `key` that changes with the variables. */
export function useLive<Data, Variables extends AnyVariables>(
  subscription: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): { data?: Data; error?: CombinedError } {
  const [state, setState] = useState<{ data?: Data; error?: CombinedError }>({});
  const [fixed] = useState(variables);
  useEffect(
    () =>
      follow(subscription, fixed, {
        onAnswer: (data) => setState({ data }),
        onError: (error) => setState(({ data }) => ({ data, error })),
      }),
    [subscription, fixed],
  );
  return state;
}
