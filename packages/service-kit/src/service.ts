import { createHash, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import {
  type Consumer,
  createConsumer,
  createOutbox,
  type Handlers,
  noteSubscription,
  type Outbox,
  SERVICE_MIGRATIONS,
  startLoop,
  type Trail,
} from "@tixy/events";
import { type Kysely, sql } from "kysely";
import { HEADERS } from "./caller.ts";
import { openDatabase, poolReading } from "./database.ts";
import { createServer, followRequests, type Listen } from "./http.ts";
import { kafkaSettings } from "./kafka-settings.ts";
import { serveMetrics, timeRequests } from "./metrics.ts";
import { migrate } from "./migrations.ts";
import { operationMeter } from "./operations.ts";
import { type Controls, takeOrders } from "./operators/commands.ts";
import { statusOf } from "./operators/status.ts";
import { databaseUrl, type Platform } from "./platform.ts";
import { eventReadings, type Reading, registerReading } from "./readings.ts";
import { serveSubgraph } from "./subgraph.ts";
import { untimed } from "./timeouts.ts";

/** What a service is given. */
export interface Dependencies<Tables>
  extends Pick<Platform, "clock" | "environment" | "limits" | "link" | "live" | "log"> {
  readonly db: Kysely<Tables>;
  readonly outbox: Outbox<Tables>;
}

export interface Job {
  readonly everySeconds: number;
  /** Runs at the start too, and on every replica, so it must bear being run twice. */
  run(): Promise<unknown>;
}

/** What a service makes of its dependencies. */
export interface Wiring {
  readonly resolvers: object;
  /** Types that have a resolver for each function or promise in their objects. They are read faster. */
  readonly plainTypes?: readonly string[];
  readonly handlers?: Handlers;
  /** What the gateway and other services may ask of it, at POST /calls/<name>. */
  readonly calls?: Record<string, (input: never) => Promise<unknown>>;
  readonly jobs?: Record<string, Job>;
  /** Its own figures for /metrics. */
  readonly readings?: readonly Reading[];
  /** Starts whatever else runs beside its jobs. */
  start?(): { stop(): Promise<void> };
}

export interface Service<Tables> {
  readonly name: string;
  /** The folder that holds its schema.graphql and migrations/. */
  readonly root: URL;
  wire(dependencies: Dependencies<Tables>): Wiring;
  controls?(dependencies: Dependencies<Tables>): Controls;
}

export interface RunningService {
  readonly schema: string;
  readonly consumer: Consumer;
  /** Runs each job once, now. */
  runJobs(): Promise<void>;
  stop(): Promise<void>;
}

export const schemaOf = (service: string) => service.replaceAll("-", "_");

/** A service's folders of migrations, each under the table that notes which have been applied. */
export const migrationsOf = (root: URL) => ({
  event_migrations: SERVICE_MIGRATIONS,
  migrations: new URL("migrations/", root),
});

/** Opens a service's schema, migrated. The caller destroys `db` when it is done. */
export async function openDependencies<Tables>(
  { name, root }: Service<Tables>,
  platform: Platform,
): Promise<Dependencies<Tables>> {
  const schema = schemaOf(name);
  const log = platform.log.child({ service: name });
  const db = openDatabase<Tables>(databaseUrl(platform.environment), schema, log);
  await migrate(db, schema, migrationsOf(root));
  return { ...platform, log, db, outbox: createOutbox(db, name) };
}

export function consumerFor<Tables>(
  { name }: Service<Tables>,
  { db, log }: Dependencies<Tables>,
  handlers: Handlers = {},
): Consumer {
  return createConsumer({ group: `tixy.${name}`, handlers, db, log });
}

const digest = (secret: unknown) => createHash("sha256").update(String(secret)).digest();

export async function startService<Tables>(
  service: Service<Tables>,
  platform: Platform,
  listen: Listen,
): Promise<RunningService> {
  const dependencies = await openDependencies(service, platform);
  const { db, log, outbox } = dependencies;
  const wiring = service.wire(dependencies);
  const { resolvers, plainTypes = [], jobs = {} } = wiring;
  const consumer = consumerFor(service, dependencies, wiring.handlers);
  await noteSubscription(db, consumer, Boolean(kafkaSettings(platform.environment)));

  const transport = await platform.transport();
  const readings = [...eventReadings(outbox, consumer, transport), ...(wiring.readings ?? [])];
  const registry = platform.metrics.of(service.name);
  for (const reading of [poolReading(db), ...readings]) registerReading(registry, reading);
  const calls: Wiring["calls"] = {
    ...wiring.calls,
    order: takeOrders(service, dependencies, () => consumer),
    status: () => statusOf(db, readings),
  };

  const app = createServer(log, async () => Boolean(await sql`select 1`.execute(db)));
  timeRequests(app, registry);
  serveMetrics(app, platform.metrics);
  await app.register(async (guarded) => {
    // A subgraph believes what it is told of the viewer, so only the site's own parts may call it.
    const secret = digest(platform.secret);
    guarded.addHook("onRequest", async (request, reply) => {
      if (timingSafeEqual(digest(request.headers[HEADERS.secret]), secret)) return;
      return reply.code(401).send({ message: "Only the gateway may call a service." });
    });
    followRequests(guarded, service.name, ({ headers }) => {
      const { [HEADERS.requestId]: requestId, [HEADERS.traceparent]: traceparent } = headers;
      return requestId ? ({ requestId, traceparent } as Trail) : undefined;
    });
    const typeDefs = await readFile(new URL("schema.graphql", service.root), "utf8");
    const meter = operationMeter(registry);
    const graph = { typeDefs, resolvers, plainTypes };
    await serveSubgraph(guarded, { service: service.name, ...graph, meter, log });
    for (const [name, call] of Object.entries(calls)) {
      guarded.post(`/calls/${name}`, async (request) => (await call(request.body as never)) ?? {});
    }
  });

  // A new release may have mended what made them fail.
  await consumer.replayParked();
  await app.listen(listen);
  const background = [
    outbox.startRelay(transport, log),
    ...(wiring.start ? [wiring.start()] : []),
    ...(consumer.topics.length > 0 ? [transport.subscribe(consumer)] : []),
    ...Object.entries(jobs).map(([job, { run, everySeconds }]) =>
      startLoop({
        work: () => untimed("job", run),
        restMs: everySeconds * 1000,
        onError: (err) => log.error({ err, job }, "A job failed, and will run again"),
      }),
    ),
  ];

  return {
    schema: schemaOf(service.name),
    consumer,
    async runJobs() {
      for (const job of Object.values(jobs)) await untimed("job", job.run);
    },
    async stop() {
      await app.close();
      await Promise.all(background.map((work) => work.stop()));
      await db.destroy();
    },
  };
}
