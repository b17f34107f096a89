import { randomUUID } from "node:crypto";
import { RATES } from "@tixy/service-kit";
import { type Browser, DOCUMENTS, signUp } from "../rig/client.ts";
import type { Rig } from "../rig/rig.ts";
import { startTixy } from "../rig/site.ts";
import {
  type Contender,
  createWaiting,
  type Dealer,
  type GameSeen,
  inShifts,
  nextMove,
  nextSeat,
  type Party,
  SEATS,
  soloParty,
} from "./contender.ts";

/** Plays with the web client's own documents. */
export function graphqlDealer({ ask }: Browser): Dealer {
  return {
    start: () =>
      ask(DOCUMENTS.StartGame, { variant: "TIXY", teams: false, requestId: randomUUID() }),
    move: ({ id, mySeat }, { type, ...move }) =>
      ask(type === "roll" ? DOCUMENTS.Roll : DOCUMENTS.Score, {
        gameId: id,
        move: mySeat.move,
        ...move,
      }),
  };
}

type LiveGame = GameSeen & { seats: { filled: readonly unknown[]; rollsUsed: number }[] };

const progress = ({ filled, rollsUsed }: LiveGame["seats"][number]) =>
  `${filled.length} ${rollsUsed}`;

/** Four friends with all the subscriptions that the web client holds at a table. */
export async function tableParty(url: string): Promise<Party> {
  const players = await Promise.all(Array.from({ length: SEATS }, () => signUp(url)));
  const sockets = players.map((player) => player.openSocket());
  for (const { follow } of sockets) {
    for (const alerts of [DOCUMENTS.Alerts, DOCUMENTS.MyTurns]) follow(alerts, {}, () => {});
  }
  const waiting = createWaiting();
  const views: LiveGame[] = [];
  let leave: (() => void)[] = [];

  async function start(): Promise<void> {
    for (const stop of leave) stop();
    const [host, ...guests] = players as [Browser, ...typeof players];
    const kind = {
      variant: "TIXY",
      teams: false,
      sameDice: false,
      commentator: false,
      pace: "LIVE",
    };
    const wanted = { ...kind, invite: guests.map(({ name }) => name), requestId: randomUUID() };
    const { id } = await host.ask<{ id: string }>(DOCUMENTS.CreateTable, wanted);
    for (const guest of guests) await guest.ask(DOCUMENTS.JoinTable, { tableId: id });
    await host.ask(DOCUMENTS.StartTable, { tableId: id });
    leave = sockets.flatMap(({ follow }, seat) => [
      follow(DOCUMENTS.Table, { id }, () => {}),
      follow<LiveGame>(DOCUMENTS.LiveGame, { id }, (game) => {
        views[seat] = game;
        waiting.heard();
      }),
    ]);
    await waiting.until(() => players.every((_, seat) => views[seat]?.id === id));
  }

  return async () => {
    if (views[0]?.finished !== false) await start();
    const seat = nextSeat(views.map(({ mySeat }) => mySeat));
    const [game, player] = [views[seat] as LiveGame, players[seat] as Browser];
    const before = progress(game.mySeat);
    await Promise.all([
      graphqlDealer(player).move(game, nextMove(game.mySeat)),
      waiting.until(() =>
        views.every(({ seats }) => progress(seats[seat] ?? game.mySeat) !== before),
      ),
    ]);
  };
}

/** Within the hourly limits on new games and tables, since a seat makes over 96 moves in a game. */
export const SHIFT_MOVES = {
  solo: 96 * RATES.gamesPerPlayer.times,
  table: 96 * SEATS * RATES.tablesPerPlayer.times,
};

export function partiesAt(url: string): Required<Contender> {
  return {
    solo: () => inShifts(async () => soloParty(graphqlDealer(await signUp(url))), SHIFT_MOVES.solo),
    table: () => inShifts(() => tableParty(url), SHIFT_MOVES.table),
  };
}

export async function tixy(rig: Rig): Promise<Contender> {
  return partiesAt((await startTixy(rig)).url);
}
