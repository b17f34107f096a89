import {
  type BoxScore,
  type Hand,
  ROLLS_PER_TURN,
  VARIANTS,
  type Variant,
  type VariantId,
  whyNotChoose,
  whyNotKeep,
  whyNotNext,
  whyNotScore,
} from "@tixy/rules";
import { viewerId } from "../account/viewer.ts";
import { failureOf } from "../api/failure.ts";
import { memory } from "../browser/memory.ts";
import { letMove } from "../browser/motion.ts";
import { FLIGHT_MS, LANDING_MS } from "../dice/tumble.ts";
import { createStore } from "../store.ts";
import { boxWorth, counted } from "../wording.ts";
import { dealer, type Game, isOlder, newRequestId } from "./dealer.ts";
import { roleAt, whyNotMine } from "./part.ts";
import { type Choice, NO_CHOICE, positionOf, type Turn, turnOf } from "./turn.ts";

/** Two taps closer than this are one double click, also where no dice tumble in between. */
const DOUBLE_CLICK_MS = 450;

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
  /** What just happened, for a screen reader. */
  readonly news: string;
  /** The move that threw all dice alike, while that is being celebrated. */
  readonly celebrated: number | null;
}

export function turnAt(state: SittingState, variant: Variant): Turn {
  const position = positionOf(state.game?.mySeat, state.scoring);
  return turnOf(variant, position, state.choice, roleAt(state.game, position, viewerId()));
}

const choiceIn = (game: Game) =>
  memory<{ move: number; choice: Choice }>("sessionStorage", `choice:${game.id}`);

/** One player's stay at one game. Without an id, the first roll starts the game. */
export function createSitting(gameId: string | undefined) {
  const store = createStore<SittingState>({
    choice: NO_CHOICE,
    scoring: null,
    throwing: null,
    lying: [],
    objection: null,
    news: "",
    celebrated: null,
  });
  const update = (change: Partial<SittingState>) => store.set({ ...store.get(), ...change });
  const requestId = newRequestId();
  let id = gameId;
  let lastRollAt = -Infinity;
  let scoreAccepted = Promise.resolve(true);
  /** A live update that waits for the dice to land. */
  let heard: Game | undefined;

  /** Takes the site's word, unless it is older than what the table already shows. */
  function show(game: Game) {
    id = game.id;
    const [shown, seat] = [store.get().game, game.mySeat];
    if (shown && isOlder(game, shown)) return;
    if (!seat || game.finished) return update({ game, scoring: null });
    if (seat.move === shown?.mySeat?.move) {
      const changed = isOlder(shown, game);
      return update({ game, ...(changed && { objection: null }) });
    }
    const saved = choiceIn(game).recall();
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

  async function recover(error: unknown) {
    const { code, message } = failureOf(error);
    // A lost answer may hide a move that was made, and the next try would find that out too.
    if (code !== "UNAVAILABLE") await load();
    const where = store.get().game?.mySeat?.partner ? "meanwhile" : "in another window";
    const stale = `This game moved on ${where}. You have caught up.`;
    update({ scoring: null, objection: code === "STALE_MOVE" ? stale : message });
  }

  function choose(change: Partial<Choice>, news = "") {
    const { game, choice: before } = store.get();
    const choice = { ...before, ...change };
    if (game?.mySeat) choiceIn(game).remember({ move: game.mySeat.move, choice });
    update({ choice, news, objection: null });
  }

  async function land(game: Game) {
    const tixysBefore = store.get().game?.mySeat?.tixys ?? 0;
    const seat = game.mySeat;
    if (!seat) return show(game);
    update({ throwing: "landing", lying: seat.dice as Hand });
    await letMove(LANDING_MS);
    show(game);
    const allAlike = seat.tixys > tixysBefore;
    const cheer = allAlike ? ` ${VARIANTS[game.variant].allAlikeName}!` : "";
    const left = counted(ROLLS_PER_TURN - seat.rollsUsed, "roll");
    update({
      news: `Rolled ${seat.dice.join(", ")}.${cheer} ${left} left.`,
      ...(allAlike && { celebrated: seat.move }),
    });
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
    update({ choice: { keep: seat.kept, pick: null } });
    void throwDice(async () => game);
  }

  /** The keeper's move: the kept dice appear on the roller's screen. */
  async function passKeep(variant: Variant) {
    const { game, throwing } = store.get();
    if (!game || throwing) return;
    const turn = turnAt(store.get(), variant);
    const { position, keep } = turn;
    const refused = whyNotMine(turn, position, "keep") ?? whyNotChoose(variant, position, keep);
    if (refused) return update({ objection: refused.message });
    await dealer.keep(game, keep).then(show, recover);
  }

  /** `teams` is for the game that a first roll starts. */
  async function roll(variant: Variant<VariantId>, teams: boolean) {
    if (store.get().throwing || performance.now() - lastRollAt < DOUBLE_CLICK_MS) return;
    const { noRoll, keep, call, position, part } = turnAt(store.get(), variant);
    if (position.card.size === variant.boxes.size) return;
    if (noRoll) return update({ objection: noRoll.message });
    lastRollAt = performance.now();
    await throwDice(async () => {
      const scoreUnderWay = store.get().scoring;
      if (scoreUnderWay && !(await scoreAccepted)) return;
      if (turnAt(store.get(), variant).resting) return;
      const game =
        store.get().game ??
        (await dealer.start({ variant: variant.id, teams }, `${requestId}-${variant.id}-${teams}`));
      show(game);
      if (part === "pair" && position.rollsUsed > 0) await dealer.keep(game, keep);
      return dealer.roll(game, keep, call);
    });
  }

  function score(variant: Variant) {
    const { game, throwing } = store.get();
    if (throwing) return;
    const { offer } = turnAt(store.get(), variant);
    if (!game || !offer) return;
    lastRollAt = -Infinity;
    update({
      scoring: offer,
      choice: NO_CHOICE,
      objection: null,
      news: `Scored ${boxWorth(variant, offer.points)}: ${variant.boxes.get(offer.box)?.name}.`,
    });
    scoreAccepted = dealer.score(game, offer.box).then(
      (scored) => {
        show(scored);
        return true;
      },
      async (error: unknown) => {
        await recover(error);
        return false;
      },
    );
  }

  return {
    store,
    roll,
    score,
    show,
    hear,
    passKeep,
    choose,
    dropPick: () => choose({ pick: null }),
    endCelebration: () => update({ celebrated: null }),

    /** A move under way brings the present state by itself. */
    catchUp() {
      const { throwing, scoring } = store.get();
      if (!throwing && !scoring) void load();
    },

    toggleDie(variant: Variant, at: number) {
      if (store.get().throwing) return;
      const turn = turnAt(store.get(), variant);
      const { position, keep } = turn;
      const refused = whyNotMine(turn, position, "keep") ?? whyNotKeep(variant, position, [at]);
      if (refused) return update({ objection: refused.message });
      const kept = keep.includes(at);
      choose(
        { keep: kept ? keep.filter((other) => other !== at) : [...keep, at] },
        `${kept ? "Released" : "Kept"} die ${at + 1}, a ${position.dice[at]}.`,
      );
    },

    tapBox(variant: Variant, boxId: string) {
      if (store.get().throwing) return;
      const turn = turnAt(store.get(), variant);
      const { position, pick } = turn;
      if (pick === boxId) return score(variant);
      const refused = whyNotMine(turn, position, "score") ?? whyNotScore(variant, position, boxId);
      if (!refused) return choose({ pick: boxId });
      // "Roll first" would be a false promise for a box that its column has yet to reach.
      const box = refused.reason === "NOT_ROLLED" && variant.boxes.get(boxId);
      const outOfOrder = box && whyNotNext(variant, position.card, box);
      update({ objection: (outOfOrder || refused).message });
    },
  };
}

export type Sitting = ReturnType<typeof createSitting>;
