import {
  type BoxScore,
  type Hand,
  type Move,
  options,
  ROLLS_PER_TURN,
  VARIANTS,
  type VariantId,
} from "@tixy/rules";
import { below, type Random } from "@tixy/strategy";
import { DOCUMENTS } from "../rig/client.ts";
import type { Caller } from "./caller.ts";
import type { Journal } from "./journal.ts";

export const GAME =
  "id variant finished mySeat { id status move dice rollsUsed called filled { box points } }";
const LOOK = `query ($gameId: ID!) { game(id: $gameId) { ${GAME} } }`;
/** The web client's, which are compiled and travel together. */
const MOVES = { roll: String(DOCUMENTS.Roll), score: String(DOCUMENTS.Score) };

const TWO_TABS = 0.05;
const ILLEGAL = 0.02;

export interface Game {
  readonly id: string;
  readonly variant: VariantId;
  readonly finished: boolean;
  readonly mySeat: {
    readonly id: string;
    readonly status: string;
    readonly move: number;
    readonly dice: Hand;
    readonly rollsUsed: number;
    readonly called: string | null;
    readonly filled: readonly BoxScore[];
  };
}

type Play = Extract<Move, { type: keyof typeof MOVES }>;

function anyMove({ variant, mySeat }: Game, random: Random): Play {
  const { dice, rollsUsed, filled } = mySeat;
  const card = new Map(filled.map(({ box, points }) => [box, points]));
  const open = options(VARIANTS[variant], { ...mySeat, card });
  const mayRoll = rollsUsed < ROLLS_PER_TURN && open.some(({ box }) => !box.startsWith("call."));
  if (rollsUsed === 0 || (mayRoll && random() < 0.5))
    return { type: "roll", keep: [...dice.keys()].slice(1).filter(() => random() < 0.5) };
  return { type: "score", box: String(open[below(open.length, random)]?.box) };
}

export const look = (caller: Caller, gameId: string) => caller.ask<Game>(LOOK, { gameId });

/** Plays a seat's turn. Now and then it tries an illegal move, or two moves from two tabs at once. */
export async function playTurn(
  caller: Caller,
  from: Game,
  random: Random,
  journal: Journal,
): Promise<Game> {
  let game = from;

  async function make(move: Play): Promise<Game | undefined> {
    const { id: gameId, mySeat } = game;
    const at = { gameId, seat: Number(mySeat.id.split(":")[1]), number: mySeat.move, move };
    const { type, ...rest } = move;
    const outcome = await caller.settle<Game>(
      MOVES[type],
      { gameId, move: at.number, ...rest },
      (tried) => {
        const shown = tried.is === "acknowledged" && type === "roll" && tried.value.mySeat;
        journal.tries.push({
          ...at,
          outcome: tried.is,
          dice: shown ? shown.dice.join("") : undefined,
        });
      },
    );
    return outcome.is === "acknowledged" ? outcome.value : undefined;
  }

  do {
    if (random() < ILLEGAL) await make({ type: "score", box: "nowhere" });
    const moves = Array.from({ length: random() < TWO_TABS ? 2 : 1 }, () => anyMove(game, random));
    const made = (await Promise.all(moves.map(make))).find(Boolean);
    if (!made) throw new Error(`Every legal move was refused in ${JSON.stringify(game)}`);
    game = made;
    journal.moves++;
  } while (game.mySeat.rollsUsed > 0);
  return game;
}
