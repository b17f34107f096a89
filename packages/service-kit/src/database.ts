import { CamelCasePlugin, CompiledQuery, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { WAITS } from "./limits.ts";
import type { Logger } from "./log.ts";
import type { Reading } from "./readings.ts";
import { setTimeouts } from "./timeouts.ts";

const POOL_SIZE = 10;

// A day stays YYYY-MM-DD, rather than becoming midnight in the process's time zone.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.DATE, (day) => day);

const pools = new WeakMap<object, pg.Pool>();

/** A pool whose queries see one schema only. */
export function openDatabase<Tables>(url: string, schema: string, log: Logger): Kysely<Tables> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: `tixy ${schema}`,
    max: POOL_SIZE,
    connectionTimeoutMillis: WAITS.databaseConnection * 1000,
    // Opening one is costly, so it is kept until shortly before the server would end it.
    idleTimeoutMillis: WAITS.idleSession * 800,
    types,
  });
  // Without both listeners, a connection that breaks between queries would end the process.
  pool.on("error", (err) => log.warn({ err }, "An idle database connection broke"));
  pool.on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      // Not a connection option, which any `options` in the address would replace. If it fails the
      // connection is broken, and kysely would never give it back to the pool.
      async onCreateConnection(connection) {
        await connection
          .executeQuery(CompiledQuery.raw(`set search_path to ${schema}`))
          .catch(() => {});
      },
      onReserveConnection: setTimeouts,
    }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  pools.set(db, pool);
  return db;
}

export function poolReading(db: object): Reading {
  return {
    name: "tixy_pool_connections",
    help: "Database connections: busy, idle, their limit, and the queries waiting for one",
    label: "state",
    async read() {
      const { totalCount, idleCount: idle, waitingCount: waiting } = pools.get(db) as pg.Pool;
      return { busy: totalCount - idle, idle, waiting, limit: POOL_SIZE };
    },
  };
}
