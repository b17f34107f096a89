import type { Consumer } from "@tixy/events";
import type { Link } from "../links.ts";
import type { Platform } from "../platform.ts";
import { consumerFor, openDependencies, type Service } from "../service.ts";
import { takeOrders } from "./commands.ts";
import type { ServiceName } from "./orders.ts";
import { signalThrough } from "./shell-signals.ts";

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

const asSent = (value: unknown) => JSON.parse(JSON.stringify(value ?? {}));

/**
 * The services as a command in a shell sees them: each is opened in this process when it is first
 * called, so none has to be running. They neither publish nor read events, which only the site does.
 */
export function servicesInShell(
  platform: Platform,
  load: (name: ServiceName) => Promise<Service<unknown>>,
) {
  const opened = new Map<string, ReturnType<typeof openOne>>();

  async function openOne(name: ServiceName) {
    const service = await load(name);
    const own = await openDependencies(service, { ...platform, link });
    const dependencies = { ...own, live: { ...own.live, signal: signalThrough(own.db) } };
    const wiring = once(() => service.wire(dependencies));
    const consumer = once((): Consumer => consumerFor(service, dependencies, wiring().handlers));
    return { dependencies, wiring, order: takeOrders(service, dependencies, consumer) };
  }

  function open(name: string) {
    const service = opened.get(name) ?? openOne(name as ServiceName);
    opened.set(name, service);
    return service;
  }

  function link(name: string): Link {
    return {
      async post(path, body) {
        const { wiring, order } = await open(name);
        const call = path.replace("/calls/", "");
        const run = call === "order" ? order : wiring().calls?.[call];
        if (!run) throw new Error(`A command cannot call ${path} of ${name}.`);
        return { body: asSent(await run(asSent(body) as never)), headers: {} };
      },
      postBatch: () => Promise.reject(new Error("A command runs no GraphQL.")),
      isReady: async () => true,
      close: async () => {},
    };
  }

  return {
    dependenciesOf: async (name: ServiceName) => (await open(name)).dependencies,

    async close(): Promise<void> {
      await Promise.allSettled(
        [...opened.values()].map(async (service) => (await service).dependencies.db.destroy()),
      );
    },
  };
}
