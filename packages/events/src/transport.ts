export interface Message {
  readonly topic: string;
  readonly key: string;
  readonly value: string;
  /** Asks that the earlier messages with its topic and key be dropped, where that can be done. */
  readonly erases?: boolean;
}

export interface Subscriber {
  /** Subscribers of one group share its messages. A new group starts from the beginning. */
  readonly group: string;
  readonly topics: readonly string[];
  /** If it throws, the message comes again, before any later one with its key. */
  handle(message: Message): Promise<void>;
}

/** Delivers each message at least once to each group, and those with one key in order. */
export interface Transport {
  /** Resolves once the messages are durable. */
  publish(messages: readonly Message[]): Promise<void>;
  /** Returns at once, and keeps trying through any outage until it is stopped. */
  subscribe(subscriber: Subscriber): { stop(): Promise<void> };
  /** For each of a group's topics, how many published messages it has yet to get through. */
  lag(subscriber: Pick<Subscriber, "group" | "topics">): Promise<Record<string, number>>;
  close(): Promise<void>;
}
