import { setTimeout as sleep } from "node:timers/promises";
import { below, type Random } from "@tixy/strategy";
import { Redis } from "ioredis";
import pg from "pg";
import { until } from "./patience.ts";
import type { Site } from "./site.ts";

/** A commit to one of these can be held, so that its process is killed knowing nothing of it. */
const HELD = {
  "between commit and publish": { service: "game", table: "game.outbox" },
  "between payment and offset": { service: "pips", table: "pips.results" },
  "between board entry and offset": { service: "leaderboard", table: "leaderboard.results" },
} as const;

/** Beyond the time that the gateway waits for a service. */
const LONG_PAUSE_MS = 12_000;

export async function prepareFaults({ sql }: Site): Promise<void> {
  await sql(`
    create function public.hold() returns trigger language plpgsql as $$
    begin perform pg_advisory_xact_lock_shared(hashtext(tg_argv[0])); return null; end $$`);
  for (const { table } of Object.values(HELD)) {
    await sql(`
      create constraint trigger hold after insert on ${table} initially deferred
      for each row execute function public.hold('${table}')`);
  }
}

/** Takes away both things that keep pips from paying again for an event that comes again. */
export async function makePipsPayTwice({ sql }: Site): Promise<void> {
  await sql(`
    alter table pips.ledger drop constraint ledger_day_player_id_subject_revision_key;
    create function public.forget() returns trigger language plpgsql as $$
    begin new.version = -1; return new; end $$;
    create trigger forget before insert on pips.results for each row execute function public.forget()`);
}

/** The faults that a site of this shape can suffer, by name. Each ends with its cause removed. */
export function faultsOf(site: Site, random: Random): Record<string, () => Promise<unknown>> {
  const { rig, sql, parts } = site;
  const anyPart = () => String(parts[below(parts.length, random)]);
  const aWhile = () => sleep(random() < 0.1 ? LONG_PAUSE_MS : 200 + below(2000, random));

  async function pause(part: string) {
    rig.signal(part, "SIGSTOP");
    await aWhile().finally(() => rig.signal(part, "SIGCONT"));
  }

  async function kill(part: string) {
    await rig.kill(part);
    await site.start(part);
  }

  async function killAtCommit({ service, table }: (typeof HELD)[keyof typeof HELD]) {
    const holder = new pg.Client(site.databaseUrl);
    await holder.connect();
    try {
      await holder.query("select pg_advisory_lock(hashtext($1))", [table]);
      const blocked = "select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))";
      await until(`a commit to ${table}`, async () => (await holder.query(blocked)).rows[0], 50);
      await Promise.all(site.partsOf(service).map(rig.kill));
    } finally {
      await holder.end();
    }
    await Promise.all(site.partsOf(service).map(site.start));
  }

  async function crashPostgres() {
    const serverId = async () =>
      Number.parseInt((await sql("select pg_read_file('postmaster.pid') as note"))[0].note, 10);
    const crashed = await serverId();
    process.kill(crashed, "SIGKILL");
    await until("PostgreSQL to come back", async () => (await serverId()) !== crashed);
  }

  async function flushRedis(url: string) {
    const redis = new Redis(url);
    await redis.flushall().finally(() => redis.disconnect());
  }

  const { REDIS_URL } = site.settings as { REDIS_URL?: string };
  return {
    ...Object.fromEntries(
      Object.entries(HELD).map(([when, held]) => [`kill ${when}`, () => killAtCommit(held)]),
    ),
    "kill a part": () => kill(anyPart()),
    "pause a part": () => pause(anyPart()),
    "crash PostgreSQL": crashPostgres,
    ...(REDIS_URL && {
      "kill a game service": () => kill(String(site.partsOf("game")[below(2, random)])),
      "kill a gateway": () => kill(String(site.partsOf("gateway")[below(2, random)])),
      "flush Redis": () => flushRedis(REDIS_URL),
      "kill Redis": () => kill("redis"),
      // The mock broker keeps its log in memory, so it is frozen rather than killed.
      "cut the way to Kafka": () => pause("kafka"),
    }),
  };
}
