import { eventually } from "@tixy/testing";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import * as P from "./player.testkit.ts";

export const TABLE = "id state joined code host { id } members { id } invited { id }";
export const SEATS = `
  finished turn seed moves { seat kind keep box dice }
  seats {
    status move dice kept chosen rollsUsed called total tixys diceRolled rank
    filled { box points } options { box points }
  }`;

export const CREATE = `mutation (
  $variant: Variant! = YATZY, $invite: [String!]! = [], $sameDice: Boolean! = false,
  $commentator: Boolean! = false, $pace: Pace! = LIVE, $teams: Boolean! = false, $requestId: ID
) {
  createTable(
    variant: $variant, invite: $invite, sameDice: $sameDice, commentator: $commentator,
    pace: $pace, teams: $teams, requestId: $requestId
  ) { ${TABLE} }
}`;
export const JOIN = `mutation ($id: ID!, $code: String) { joinTable(tableId: $id, code: $code) { ${TABLE} } }`;
export const BEGIN = `mutation ($id: ID!) { startTable(tableId: $id) { ${TABLE} game { id } } }`;
export const LEAVE = "mutation ($id: ID!) { leaveTable(tableId: $id) { id } }";
export const SEE = `query ($id: ID!) { table(id: $id) { ${TABLE} } }`;
export const SEE_SEATS = `query ($id: ID!) { game(id: $id) { ${SEATS} } }`;
export const SAY = `mutation ($id: ID!, $text: String!, $requestId: ID) {
  say(tableId: $id, text: $text, requestId: $requestId) { id text }
}`;
export const CHAT = `query ($id: ID!, $last: Int! = 100, $before: ID, $after: ID) {
  table(id: $id) { messages(last: $last, before: $before, after: $after) { id kind text } }
}`;

export const ids = (players) => players.map(({ id }) => ({ id }));

export function accounts(site, count) {
  return Promise.all(Array.from({ length: count }, () => P.signUp(site.visitor())));
}

/** A started table, with the players in this order. Its id is also its game's. */
export async function sitDown([host, ...guests], settings = {}) {
  const { id } = await host.ask(CREATE, { invite: guests.map(({ name }) => name), ...settings });
  for (const guest of guests) await guest.ask(JOIN, { id });
  await host.ask(BEGIN, { id });
  return { id };
}

export async function playTurn(player, table) {
  return P.playOn(player, await player.ask(P.LOOK, table), 1);
}

export async function playToEnd(players, table) {
  for (let finished = false; !finished; ) {
    for (const player of players) ({ finished } = await playTurn(player, table));
  }
}

/** A socket with a client's cookie. It does not reconnect. */
export function openSocket({ url, cookie }, headers = {}) {
  let closed;
  const socket = createClient({
    url: `${url.replace("http", "ws")}/graphql`,
    retryAttempts: 0,
    lazy: false,
    onNonLazyError() {},
    on: { closed: ({ code }) => (closed = code) },
    webSocketImpl: class extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol, { headers: { cookie, ...headers } });
      }
    },
  });
  return {
    closedWith: () => eventually(() => closed ?? Promise.reject(new Error("Still open"))),
    close: () => socket.dispose(),
    /** The first answer, whole. A refusal is given as its `errors`. */
    async first(query, variables = {}) {
      try {
        for await (const answer of socket.iterate({ query, variables })) return answer;
      } catch (errors) {
        if (!Array.isArray(errors)) throw errors;
        return { errors };
      }
    },
    /** `answers` fills with the first field of each answer, and `errors` with what is refused. */
    send(query, variables = {}) {
      const [answers, errors] = [[], []];
      const stop = socket.subscribe(
        { query, variables },
        {
          next: (answer) =>
            answer.errors
              ? errors.push(...answer.errors)
              : answers.push(Object.values(answer.data)[0]),
          error: (refusal) => Array.isArray(refusal) && errors.push(...refusal),
          complete() {},
        },
      );
      const until = (check) =>
        eventually(() => {
          expect(answers).not.toHaveLength(0);
          check(answers.at(-1));
        });
      const refusal = () => eventually(() => errors[0].message);
      return { answers, stop, until, refusal };
    },
  };
}
