import { randomUUID } from "node:crypto";
import { CPU_LEVELS, VARIANT_IDS } from "@tixy/rules";
import { below, type Random } from "@tixy/strategy";
import { DOCUMENTS } from "../rig/client.ts";
import { type Caller, createCaller } from "./caller.ts";
import type { Journal } from "./journal.ts";
import { until } from "./patience.ts";
import { GAME, type Game, look, playTurn } from "./seat.ts";

const GUEST = "mutation { continueAsGuest { id } }";
const SIGN_UP = `mutation ($name: String!, $email: String!, $password: String!) { signUp(name: $name, email: $email, password: $password) { id } }`;
const START = `mutation ($variant: Variant!, $practice: Boolean! = false, $cpus: [CpuLevel!]! = [], $requestId: ID) {
  startGame(variant: $variant, practice: $practice, cpus: $cpus, requestId: $requestId) { ${GAME} } }`;
const RE_PLAY = `mutation ($gameId: ID!, $requestId: ID) { rePlay(gameId: $gameId, requestId: $requestId) { ${GAME} } }`;
const DAILY = `mutation { startDaily { ${GAME} } }`;
const CREATE = `mutation ($variant: Variant!, $invite: [String!]!, $sameDice: Boolean!, $requestId: ID) {
  createTable(variant: $variant, invite: $invite, sameDice: $sameDice, commentator: true, requestId: $requestId) { id } }`;
const JOIN = "mutation ($id: ID!) { joinTable(tableId: $id) { id } }";
const BEGIN = "mutation ($id: ID!) { startTable(tableId: $id) { id } }";
const SAY =
  "mutation ($id: ID!, $text: String!, $requestId: ID) { say(tableId: $id, text: $text, requestId: $requestId) { id } }";

const ABANDON = `mutation ($id: ID!) { abandonGame(gameId: $id) { ${GAME} } }`;
const LEAVE = "mutation ($id: ID!) { leaveTable(tableId: $id) { id } }";

/** The chance in each turn that a player abandons a game or leaves a table. */
const GIVING_UP = 0.005;

export const PARTY_SIZE = 4;

/** Three accounts and a guest, who play every mode in turn for as long as `goesOn` says. */
export async function playParty(
  urls: readonly string[],
  random: Random,
  journal: Journal,
  goesOn: () => boolean,
) {
  const pick = <Item>(items: readonly Item[]) => items[below(items.length, random)] as Item;
  // Mostly Tixy, since pips come from nothing else.
  const anyVariant = () => (random() < 0.7 ? "TIXY" : pick(VARIANT_IDS));
  const once = (variables: object) => ({ ...variables, requestId: randomUUID() });

  async function arrive() {
    const caller = createCaller(urls, random, journal.note);
    await caller.ask(GUEST);
    return caller;
  }
  async function signUp() {
    const [caller, tag] = [await arrive(), randomUUID().slice(0, 8)];
    const name = `Chaos ${tag}`;
    await caller.ask(SIGN_UP, { name, email: `${tag}@example.org`, password: randomUUID() });
    return { ...caller, name };
  }
  const guest = await arrive();
  const accounts = await Promise.all(Array.from({ length: PARTY_SIZE - 1 }, signUp));

  async function playAlone(
    caller: Caller,
    start: string,
    variables: object,
    mayAbandon = false,
  ): Promise<Game> {
    let tries = 0;
    let game = await caller.ask<Game>(start, variables, () => tries++);
    if (tries > 1) journal.startedAgain.add(game.id);
    journal.games.add(game.id);
    while (!game.finished) {
      game =
        mayAbandon && random() < GIVING_UP
          ? await caller.ask<Game>(ABANDON, { id: game.id })
          : await playTurn(caller, game, random, journal);
    }
    return game;
  }
  const freePlay = (caller: Caller, more = {}, mayAbandon = true) =>
    playAlone(caller, START, once({ variant: anyVariant(), ...more }), mayAbandon);

  /** The host stays to the end, and one other may leave. */
  async function playTable(table: { id: string }): Promise<void> {
    const seated = [...accounts];
    for (let finished = false; !finished; ) {
      if (seated.length > 2 && random() < GIVING_UP) await seated.pop()?.settle(LEAVE, table);
      const turns = seated.map(async (seat) =>
        playTurn(seat, await look(seat, table.id), random, journal),
      );
      finished = (await Promise.all(turns)).some((game) => game.finished);
      if (random() > 0.1) continue;
      const text = randomUUID();
      await pick(seated).ask(SAY, once({ ...table, text }));
      journal.messages.push(text);
    }
  }

  async function playTogether(): Promise<void> {
    const [host, ...others] = accounts as [Caller, ...typeof accounts];
    const wanted = {
      variant: anyVariant(),
      invite: others.map(({ name }) => name),
      sameDice: random() < 0.5,
    };
    const table = await host.ask<{ id: string }>(CREATE, once(wanted));
    for (const other of others) await other.ask(JOIN, table);
    await host.ask(BEGIN, table);
    journal.games.add(table.id);
    const live = host.follow<Game>(
      String(DOCUMENTS.LiveGame),
      { ...table },
      (game) => game.finished,
    );
    try {
      await playTable(table);
      await until(`the end of table ${table.id} to be told live`, live.heardLast);
    } finally {
      void live.stop();
    }
  }

  const each = (play: (caller: Caller) => Promise<unknown>) => () =>
    Promise.all(accounts.map(play));
  const rounds = [
    each(freePlay),
    playTogether,
    each((caller) => playAlone(caller, DAILY, {})),
    each(async (caller) =>
      playAlone(caller, RE_PLAY, once({ gameId: (await freePlay(caller, {}, false)).id })),
    ),
  ];
  const asides = [{}, { practice: true }, { cpus: [pick(CPU_LEVELS)] }];
  for (let round = below(rounds.length, random); goesOn(); round++) {
    await Promise.all([
      rounds[round % rounds.length]?.(),
      freePlay(guest, asides[round % asides.length]),
    ]);
  }
}
