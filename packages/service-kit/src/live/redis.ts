import { EventEmitter, once } from "node:events";
import { isIP } from "node:net";
import DataLoader from "dataloader";
import { Redis } from "ioredis";
import { RateLimiterRedis } from "rate-limiter-flexible";
import type { Logger } from "../log.ts";
import type { Live } from "./live.ts";
import { memoryCounter } from "./memory.ts";

const PREFIX = "tixy:";
/** Unlike an outage, a wrong password or certificate does not pass by itself. */
const WRONG_SET_UP = /WRONGPASS|NOAUTH|CERT|UNABLE_TO_VERIFY/;

/** For a site of several processes. While Redis is down, each process counts by itself. */
export async function redisLive(url: string, log: Logger): Promise<Live> {
  const { protocol, hostname } = new URL(url);
  const options = {
    // Commands fail at once during an outage, rather than holding up the request that sent them.
    enableOfflineQueue: false,
    commandTimeout: 1000,
    autoResubscribe: false,
    // After a failover, a managed Redis keeps the old connections open, to what is now a replica.
    reconnectOnError: ({ message }: Error) => message.includes("READONLY"),
    // Hosts that serve many customers tell them apart by this name, which ioredis does not send.
    ...(protocol === "rediss:" && !isIP(hostname) && { tls: { servername: hostname } }),
  };
  const commands = new Redis(url, options);
  const subscriber = new Redis(url, options);
  const channels = new EventEmitter();
  const warn = (err: unknown) => log.warn({ err }, "Redis does not answer");
  let epochs = 0;
  let epoch: number | null = null;

  async function subscribe(): Promise<void> {
    const names = channels.eventNames().map(String);
    try {
      if (names.length > 0) await subscriber.subscribe(...names);
      epoch = ++epochs;
    } catch (error) {
      epoch = null;
      warn(error);
    }
  }

  async function close(): Promise<void> {
    commands.disconnect();
    subscriber.disconnect();
  }

  commands.on("error", warn);
  subscriber
    .on("error", () => {})
    .on("ready", subscribe)
    .on("close", () => {
      epoch = null;
    })
    .on("message", (channel, messages) => {
      for (const message of JSON.parse(messages)) channels.emit(channel, message);
    });
  const [first] = await Promise.allSettled([once(commands, "ready"), once(subscriber, "ready")]);
  if (
    first.status === "rejected" &&
    WRONG_SET_UP.test(`${first.reason.message} ${first.reason.code}`)
  ) {
    await close();
    throw new Error(`REDIS_URL does not work: ${first.reason.message}`);
  }

  // The signals that are given together travel together.
  const outgoing = new DataLoader(
    async (signals: readonly { channel: string; message: string }[]) => {
      const sent = [...new Set(signals.map(({ channel }) => channel))].map((name) => {
        const messages = signals.flatMap(({ channel, message }) =>
          channel === name ? message : [],
        );
        return commands.publish(PREFIX + name, JSON.stringify(messages)).catch(warn);
      });
      await Promise.all(sent);
      return signals.map(() => undefined);
    },
    { cache: false },
  );

  return {
    signal: (channel, message) => outgoing.load({ channel, message }),
    async listen(channel, listener) {
      channels.on(PREFIX + channel, listener);
      await subscribe();
    },
    epoch: () => epoch,
    counter: (name, rate) =>
      new RateLimiterRedis({
        storeClient: commands,
        keyPrefix: PREFIX + name,
        points: rate.times,
        duration: rate.seconds,
        insuranceLimiter: memoryCounter(name, rate),
      }),
    close,
  };
}
