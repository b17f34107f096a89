import type { BoxScore, Hand, Variant } from "@tixy/rules";
import { viewerId } from "../account/viewer.ts";
import { failureOf } from "../api/failure.ts";
import { having, isText, listOf } from "../browser/memory.ts";
import { letMove } from "../browser/motion.ts";
import { recent } from "../browser/recent.ts";
import { FLIGHT_MS, LANDING_MS } from "../dice/tumble.ts";
import { createStore } from "../store.ts";
import { dealer, type Game, isOlder } from "./dealer.ts";
import { roleAt } from "./part.ts";
import { type Choice, NO_CHOICE, positionOf, type Turn, turnOf } from "./turn.ts";

export interface SittingState {
  /** Undefined until it is loaded or started; null if the viewer has no such game. */
  readonly game?: Game | null;
  readonly loadError?: unknown;
  readonly choice: Choice;
  readonly scoring: BoxScore | null;
  readonly throwing: "flying" | "landing" | null;
  /** The faces that lie on the felt, which stay there between turns. */
  readonly lying: Hand;
  /** Why the last tap did nothing. */
  readonly objection: string | null;
  /** The move that threw all dice alike, while that is being celebrated. */
  readonly celebrated: number | null;
}

export function turnAt(state: SittingState, variant: Variant): Turn {
  const position = positionOf(state.game?.mySeat, state.scoring);
  // The choice is only set aside, since the score may fail.
  const choice = state.scoring ? NO_CHOICE : state.choice;
  return turnOf(variant, position, choice, roleAt(state.game, position, viewerId()));
}

/**
 * By seat, which stays with a guest who signs in and never passes to a table-mate who does. Not in
 * the tab's own storage, which goes when a phone closes the app.
 */
const choices = recent<{ move: number; choice: Choice }>(
  "choices",
  20,
  having({
    choice: having({
      keep: listOf(Number.isInteger),
      pick: (pick) => pick === null || isText(pick),
    }),
  }),
);

/** Keeps what the table shows in step with the site's game, at the pace of the dice. */
export function createMirror(gameId: string | undefined) {
  const store = createStore<SittingState>({
    choice: NO_CHOICE,
    scoring: null,
    throwing: null,
    lying: [],
    objection: null,
    celebrated: null,
  });
  const update = (change: Partial<SittingState>) => store.set({ ...store.get(), ...change });
  let id = gameId;
  /** A live update that waits for the dice to land. */
  let heard: Game | undefined;

  /** Takes the site's word, unless it is older than what the table already shows. */
  function show(game: Game) {
    id = game.id;
    const [shown, seat] = [store.get().game, game.mySeat];
    if (shown && isOlder(game, shown)) return;
    if (!seat || game.finished) return update({ game, scoring: null, choice: NO_CHOICE });
    if (seat.move === shown?.mySeat?.move) {
      const changed = isOlder(shown, game);
      return update({ game, ...(changed && { objection: null }) });
    }
    const saved = choices.recall(seat.id);
    update({
      game,
      scoring: null,
      objection: null,
      choice:
        saved?.move === seat.move ? saved.choice : { keep: seat.chosen ?? seat.kept, pick: null },
      ...(seat.dice.length > 0 && { lying: seat.dice as Hand }),
    });
  }

  async function load() {
    if (!id) return;
    try {
      update({ loadError: undefined });
      const game = await dealer.find(id);
      if (game) show(game);
      else update({ game: null });
    } catch (loadError) {
      update({ loadError });
    }
  }

  /** After a move that failed. */
  async function recover(error: unknown) {
    const { code, message } = failureOf(error);
    // A lost answer may hide a move that was made, and the next try would find that out too.
    if (code !== "UNAVAILABLE") await load();
    const where = store.get().game?.mySeat?.partner ? "meanwhile" : "in another window";
    const stale = `This game moved on ${where}. You have caught up.`;
    update({ scoring: null, objection: code === "STALE_MOVE" ? stale : message });
  }

  /** The site hears of a choice only with the move, so until then the browser keeps it. */
  function choose(change: Partial<Choice>) {
    const { game, choice: before } = store.get();
    const choice = { ...before, ...change };
    if (game?.mySeat) choices.remember(game.mySeat.id, { move: game.mySeat.move, choice });
    update({ choice, objection: null });
  }

  async function land(game: Game) {
    const tixysBefore = store.get().game?.mySeat?.tixys ?? 0;
    const seat = game.mySeat;
    if (!seat) return show(game);
    update({ throwing: "landing", lying: seat.dice as Hand });
    await letMove(LANDING_MS);
    show(game);
    if (seat.tixys > tixysBefore) update({ celebrated: seat.move });
  }

  /** The dice fly until `rolling` has the game after the roll, or nothing if none was made. */
  async function throwDice(rolling: () => Promise<Game | undefined>) {
    update({ throwing: "flying", objection: null, celebrated: null });
    const flight = letMove(FLIGHT_MS);
    try {
      const rolled = await rolling();
      if (!rolled) return;
      await flight;
      await land(rolled);
    } catch (error) {
      await recover(error);
    } finally {
      update({ throwing: null });
      if (heard) hear(heard);
    }
  }

  /** Takes a live update. A roll that was made elsewhere, as a partner's is, tumbles here too. */
  function hear(game: Game) {
    const { game: shown, throwing, scoring } = store.get();
    heard = throwing ? game : undefined;
    if (throwing) return;
    const seat = game.mySeat;
    const isRoll = seat?.rollsUsed && shown?.mySeat && seat.move > shown.mySeat.move;
    if (!isRoll || scoring) return show(game);
    void throwDice(async () => {
      update({ choice: { keep: seat.kept, pick: null } });
      return game;
    });
  }

  /** A move under way brings the present state by itself. */
  function catchUp() {
    const { throwing, scoring } = store.get();
    if (!throwing && !scoring) void load();
  }

  return { store, update, show, recover, choose, throwDice, hear, catchUp };
}
