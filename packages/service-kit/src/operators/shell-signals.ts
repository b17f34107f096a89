import { type Loop, startLoop } from "@tixy/events";
import { type QueryExecutorProvider, sql } from "kysely";
import pg from "pg";
import type { Live } from "../live/live.ts";
import { databaseUrl, type Platform } from "../platform.ts";

// A command in a shell shares only the database with a site, whose signals may live in its memory.
// So the command's signals travel as PostgreSQL notifications, and the site passes them on.

const CHANNEL = "tixy_shell_signals";

export function signalThrough(db: QueryExecutorProvider): Live["signal"] {
  return async (...signal) =>
    void (await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(signal)})`.execute(db));
}

export function passOnShellSignals({
  environment,
  live,
  log,
}: Pick<Platform, "environment" | "live" | "log">): Pick<Loop, "stop"> {
  let stopListening = () => {};
  const loop = startLoop({
    async work() {
      const client = new pg.Client({
        connectionString: databaseUrl(environment),
        application_name: "tixy shell signals",
        connectionTimeoutMillis: 5000,
        keepAlive: true,
      });
      const ended = new Promise<Error | null>((resolve) => {
        stopListening = () => resolve(null);
        client.on("error", resolve);
      });
      client.on("notification", ({ payload }) => {
        const [channel, message] = JSON.parse(String(payload));
        void live.signal(channel, message);
      });
      try {
        await client.connect();
        await client.query(`listen ${CHANNEL}`);
        const error = await ended;
        if (error) throw error;
      } finally {
        await client.end();
      }
    },
    restMs: 0,
    onError: (err) => log.warn({ err }, "Commands' signals will be listened for again"),
  });
  return {
    stop() {
      stopListening();
      return loop.stop();
    },
  };
}
