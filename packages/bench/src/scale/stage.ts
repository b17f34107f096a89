import { createHash, randomBytes, randomInt, randomUUID } from "node:crypto";
import { addDays } from "@tixy/rules";
import { Kind, parse } from "graphql";
import type pg from "pg";
import { request } from "undici";
import { browserAt, DOCUMENTS } from "../rig/client.ts";
import { nameOf, type Population, VETERANS } from "./population.ts";

export type Stage = ReturnType<typeof createStage>;
export type Actor = Awaited<ReturnType<Stage["anyPlayer"]>>;
/** A few operations that belong together, on inputs of its own choosing. */
export type Scene = (stage: Stage) => Promise<unknown>;

export const anyOf = <Item>(items: readonly Item[]) => items[randomInt(items.length)] as Item;

/** A new token, and its hash as the accounts service stores it. */
export function newToken() {
  const token = randomBytes(32).toString("base64url");
  return { token, id: createHash("sha256").update(token).digest("base64url") };
}

/** One seeded site, and the times of what is done on it. `sql` only ever prepares a scene. */
export function createStage(url: string, pool: pg.Pool, { players, today }: Population) {
  const times = new Map<string, number[]>();
  /** The documents and the REST routes that have been timed. */
  const documents = new Set<string>();
  const routes = new Set<string>();
  const sql = async (text: string, ...values: unknown[]) => (await pool.query(text, values)).rows;

  async function time<Value>(label: string, work: () => Promise<Value>): Promise<Value> {
    const started = performance.now();
    const value = await work().catch((cause) => {
      throw new Error(`${label} failed: ${cause.message}`, { cause });
    });
    times.set(label, [...(times.get(label) ?? []), performance.now() - started]);
    return value;
  }

  function visitor(cookie = "") {
    const browser = browserAt(url, cookie);
    /** A subscription is answered by the query of the same name, which is what is timed. */
    const textOf = (operation: string) =>
      (DOCUMENTS[operation] ?? operation).replace(/^subscription /m, "query ");
    const ask = <Value>(operation: string, variables = {}) =>
      browser.ask<Value>(textOf(operation), { requestId: randomUUID(), ...variables });
    return {
      /** Not timed. `operation` is the name of one of the web client's, or else a document. */
      ask,
      /** The label is an operation's name, and may go on with a comma. Finding nothing is an error. */
      timed<Value>(label: string, variables = {}, operation = label.replace(/,.*/, "")) {
        documents.add(textOf(operation));
        return time(label, async () => {
          const value = await ask<Value>(operation, variables);
          if (value === null && operation !== "LeaveTable") throw new Error("It found nothing.");
          return value;
        });
      },
      get(label: string, route: string, path = route, headers = {}) {
        routes.add(route);
        return time(label, async () => {
          const { statusCode, body } = await request(url + path, {
            headers: { cookie, ...headers },
          });
          const text = await body.text();
          if (statusCode !== 200) throw new Error(text);
          return text;
        });
      },
    };
  }

  /** Signed in, and known to the gateway. Undefined if an earlier scene has removed that name. */
  async function signIn(number: number) {
    const [name, { token, id }] = [nameOf(number), newToken()];
    const [session] = await sql(
      `insert into accounts.sessions select $1, id, now() from accounts.players where name_key = lower($2)
      returning player_id`,
      id,
      name,
    );
    if (!session) return undefined;
    const browser = visitor(`tixy_session=${token}`);
    await browser.timed("Me, with a session to look up");
    return { ...browser, number, name, id: session.player_id as string };
  }

  async function anyFrom(first: number, count: number, step = 1) {
    for (;;) {
      const player = await signIn(first + step * randomInt(Math.floor(count / step)));
      if (player) return player;
    }
  }

  return {
    times,
    routes,
    sql,
    visitor,
    players,
    today,
    yesterday: addDays(today, -1),
    anyPlayer: () => anyFrom(0, players),
    /** One whose number leaves this remainder by five, which decides their fifth game. */
    anyWithFifth: (remainder: number) => anyFrom(remainder, players, 5),
    anyVeteran: () => anyFrom(players, VETERANS),
    timedFields: () =>
      [...documents]
        .flatMap((text) => parse(text).definitions)
        .flatMap((one) =>
          one.kind === Kind.OPERATION_DEFINITION ? one.selectionSet.selections : [],
        )
        .flatMap((selection) => (selection.kind === Kind.FIELD ? selection.name.value : [])),
  };
}
