import {
  type Refusal,
  type Variant,
  type VariantId,
  whyNotChoose,
  whyNotKeep,
  whyNotNext,
  whyNotScore,
} from "@tixy/rules";
import { dealer, newRequestId } from "./dealer.ts";
import { createMirror, turnAt } from "./mirror.ts";
import { whyNotMine } from "./part.ts";

/** Two taps closer than this are one double click, also where no dice tumble in between. */
const DOUBLE_CLICK_MS = 450;

/** What one player does at one game. Without an id, the first roll starts the game. */
export function createSitting(gameId: string | undefined) {
  const { store, update, show, recover, choose, throwDice, hear, catchUp } = createMirror(gameId);
  const refuse = ({ message }: Refusal) => update({ objection: message });
  const requestId = newRequestId();
  let lastRollAt = -Infinity;
  let scoreAccepted = Promise.resolve(true);

  /** The keeper's move: the kept dice appear on the roller's screen. */
  async function passKeep(variant: Variant) {
    const { game, throwing } = store.get();
    if (!game || throwing) return;
    const turn = turnAt(store.get(), variant);
    const { position, keep } = turn;
    const refused = whyNotMine(turn, position, "keep") ?? whyNotChoose(variant, position, keep);
    if (refused) return refuse(refused);
    await dealer.keep(game, keep).then(show, recover);
  }

  /** `teams` is for the game that a first roll starts. */
  async function roll(variant: Variant<VariantId>, teams: boolean) {
    if (store.get().throwing || performance.now() - lastRollAt < DOUBLE_CLICK_MS) return;
    const { noRoll, keep, call, position, part } = turnAt(store.get(), variant);
    if (position.card.size === variant.boxes.size) return;
    if (noRoll) return refuse(noRoll);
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
    update({ scoring: offer, objection: null });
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

  function toggleDie(variant: Variant, at: number) {
    if (store.get().throwing) return;
    const turn = turnAt(store.get(), variant);
    const { position, keep } = turn;
    const refused = whyNotMine(turn, position, "keep") ?? whyNotKeep(variant, position, [at]);
    if (refused) return refuse(refused);
    // A roll that follows a choice is no double click, however quick the fingers.
    lastRollAt = -Infinity;
    choose({ keep: keep.includes(at) ? keep.filter((other) => other !== at) : [...keep, at] });
  }

  function tapBox(variant: Variant, boxId: string) {
    if (store.get().throwing) return;
    const turn = turnAt(store.get(), variant);
    const { position, pick } = turn;
    if (pick === boxId) return score(variant);
    const refused = whyNotMine(turn, position, "score") ?? whyNotScore(variant, position, boxId);
    if (!refused) {
      lastRollAt = -Infinity;
      return choose({ pick: boxId });
    }
    // "Roll first" would be a false promise for a box that its column has yet to reach.
    const box = refused.reason === "NOT_ROLLED" && variant.boxes.get(boxId);
    const outOfOrder = box && whyNotNext(variant, position.card, box);
    refuse(outOfOrder || refused);
  }

  return {
    store,
    show,
    hear,
    catchUp,
    choose,
    roll,
    score,
    passKeep,
    toggleDie,
    tapBox,
    dropPick: () => choose({ pick: null }),
    endCelebration: () => update({ celebrated: null }),
  };
}

export type Sitting = ReturnType<typeof createSitting>;
