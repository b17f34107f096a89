import { type Move, ROLLS_PER_TURN } from "@tixy/rules";
import { below, type Random } from "@tixy/strategy";
import type { Caller } from "./caller.ts";
import type { Journal } from "./journal.ts";

export const GAME = "id finished mySeat { id status move dice rollsUsed options { box } }";
const LOOK = `query ($gameId: ID!) { game(id: $gameId) { ${GAME} } }`;
const MOVES = {
  roll: `mutation ($gameId: ID!, $move: Int!, $keep: [Int!]!) { roll(gameId: $gameId, move: $move, keep: $keep) { ${GAME} } }`,
  score: `mutation ($gameId: ID!, $move: Int!, $box: String!) { score(gameId: $gameId, move: $move, box: $box) { ${GAME} } }`,
};

const TWO_TABS = 0.05;
const ILLEGAL = 0.02;

export interface Game {
  readonly id: string;
  readonly finished: boolean;
  readonly mySeat: {
    readonly id: string;
    readonly status: string;
    readonly move: number;
    readonly dice: number[];
    readonly rollsUsed: number;
    readonly options: { box: string }[];
  };
}

type Play = Extract<Move, { type: keyof typeof MOVES }>;

function anyMove({ mySeat: { dice, rollsUsed, options } }: Game, random: Random): Play {
  const mayRoll = rollsUsed < ROLLS_PER_TURN && options.some(({ box }) => !box.startsWith("call."));
  if (rollsUsed === 0 || (mayRoll && random() < 0.5))
    return { type: "roll", keep: [...dice.keys()].slice(1).filter(() => random() < 0.5) };
  return { type: "score", box: String(options[below(options.length, random)]?.box) };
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
