import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { startSite } from "@tixy/cli";
import { CATALOGUE } from "@tixy/events";
import { createClient, eventually, newDatabase, query, startProcess } from "@tixy/testing";
import pg from "pg";

/** SQL for the events that a service has yet to publish or to read. */
const pendingIn = ({ schema, consumer: { group, topics } }) => `
  select topic from ${schema}.outbox
  union all
  select topic from event_log.messages as message
  where topic = any('{${topics}}') and position > coalesce((
    select position from event_log.offsets where consumer_group = '${group}' and topic = message.topic
  ), 0)`;

/**
 * The embedded site in this process, on a database of its own. Its clock runs from `time`, and
 * `setTime` and `advance` move it.
 */
export async function startTestSite({ time = new Date(), ...settings } = {}) {
  const databaseUrl = settings.DATABASE_URL ?? (await newDatabase());
  let offset = new Date(time).getTime() - Date.now();
  const now = () => new Date(Date.now() + offset);
  const environment = {
    DATABASE_URL: databaseUrl,
    PORT: "0",
    RATE_LIMITS: "off",
    LOG_LEVEL: "error",
    ...settings,
  };
  const site = await startSite(environment, { clock: now });
  return {
    ...site,
    databaseUrl,
    now,
    setTime(time) {
      offset = new Date(time).getTime() - Date.now();
    },
    advance(ms) {
      offset += ms;
    },
    visitor: (cookie = "") => createClient(site.url, cookie),
    sql: (text, values = []) => query(databaseUrl, text, values),
    /** Runs a statement in a transaction that stays open until the result is called. */
    async hold(text) {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      await client.query(`begin; ${text}`);
      return () => client.end();
    },
    /** Resolves once this many transactions are waiting for a lock, but for one kind. */
    untilWaiting(count, except = "") {
      const waiting = `select from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock' and wait_event <> $1`;
      return eventually(async () =>
        assert.ok((await query(databaseUrl, waiting, [except])).length >= count),
      );
    },
    /** Puts an event in the log, as if a service had published it. */
    publish(type, data, version = 1) {
      const value = JSON.stringify({ id: randomUUID(), type, version, time: now(), data });
      const insert = "insert into event_log.messages (topic, key, value) values ($1, '', $2)";
      return query(databaseUrl, insert, [CATALOGUE[type].topic, value]);
    },
    /** Resolves when every event so far has had its effect, and none was parked. */
    async settled() {
      const pending = site.services.map(pendingIn).join(" union all ");
      await eventually(async () => assert.equal((await query(databaseUrl, pending)).length, 0));
      for (const { consumer } of site.services) assert.equal(await consumer.parkedCount(), 0);
    },
    /** Runs every service's jobs, and whatever their events set off, to the end. */
    async runJobs() {
      for (const service of site.services) {
        await this.settled();
        await service.runJobs();
      }
      await this.settled();
    },
    runJobsOf: (name) => site.services.find(({ schema }) => schema === name).runJobs(),
    /** Every row of every table, as text. */
    async everythingStored() {
      const [{ all }] = await this.sql("select database_to_xml(true, false, '')::text as all");
      return all;
    },
    /** Runs an operator's command against this site. */
    tixy: (...args) => runTixy(args, { DATABASE_URL: databaseUrl, PUBLIC_URL: site.url }),
  };
}

const MAIN = fileURLToPath(new URL("../../cli/dist/main.js", import.meta.url));

/** The built `tixy` command in a process of its own, with these settings and no others. */
export function runTixy(args, settings, { cwd = "/" } = {}) {
  const env = { PATH: process.env.PATH, APOLLO_TELEMETRY_DISABLED: "true", ...settings };
  return startProcess(process.execPath, [MAIN, ...args], { env, cwd });
}
