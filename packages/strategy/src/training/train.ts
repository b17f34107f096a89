import type { Variant } from "@tixy/rules";
import { layoutOf, playableSlots } from "../layout.ts";
import { Estimator } from "../learned/estimator.ts";
import { seededRandom } from "../random.ts";
import { TurnSearch } from "../turn.ts";
import { Learner } from "./learner.ts";
import { practiceTurns } from "./practice-turn.ts";

/** How much of a later turn's surprise is passed back to the one before it: TD(λ). */
const LAMBDA = 0.6;
const FIRST_RATE = 1.2e-3;
const LAST_RATE = 1e-5;
const TURNS_PER_BATCH = 16;
/** One game in this many has careless turns, so that the network knows people's cards as well. */
const CARELESS_EVERY = 8;
const CARELESS_TURNS = 0.12;
const REPORTS = 20;

export interface Training {
  readonly games: number;
  readonly seed: number;
  /** Told the mean result of the careful games since it was last called. */
  report?(played: number, mean: number): void;
}

/** Learns a variant's weights by self-play. The same games and seed give the same weights. */
export function train(variant: Variant, { games, seed, report }: Training): Float32Array {
  const layout = layoutOf(variant);
  const random = seededRandom(seed);
  const estimator = new Estimator(layout);
  const { sheet, network, unit } = estimator;
  const learner = new Learner(network, sheet.inputs, random);
  const search = new TurnSearch(layout);
  const playTurn = practiceTurns(layout, search, random);

  function playGame(carelessness: number): number {
    sheet.clear();
    const turns = layout.slots.map(() => {
      estimator.describe();
      const card = learner.remember();
      const { guess } = sheet;
      const playable = playableSlots(layout, sheet.filled);
      estimator.appraise(playable, search.outcomes);
      search.solve(playable);
      const careless = random() < carelessness;
      const { slot, points } = playTurn(careless);
      sheet.fill(slot, points);
      const reached = search.outcomes[slot.outcomes + points] ?? 0;
      return { card, guess, searched: search.expected(), reached, careless };
    });
    // The search has averaged over the dice, so a target holds the network's errors and no luck.
    let target = sheet.guess;
    for (const { card, guess, searched, reached, careless } of turns.reverse()) {
      target = searched + (careless ? 0 : LAMBDA * (target - reached));
      learner.aim(card, (target - guess) / unit);
    }
    return sheet.guess;
  }

  let careful = { games: 0, points: 0 };
  for (let played = 1; played <= games; played++) {
    if (played % CARELESS_EVERY === 0) playGame(CARELESS_TURNS);
    else careful = { games: careful.games + 1, points: careful.points + playGame(0) };
    const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - played / games) ** 2;
    for (let turn = 0; turn < layout.slots.length; turn += TURNS_PER_BATCH) learner.learn(rate);
    if (played % Math.ceil(games / REPORTS) !== 0) continue;
    report?.(played, careful.points / careful.games);
    careful = { games: 0, points: 0 };
  }
  return learner.weights();
}
