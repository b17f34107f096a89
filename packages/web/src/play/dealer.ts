import { becomeGuest, refreshViewer } from "../account/viewer.ts";
import { ask, send } from "../api/client.ts";
import { failureOf } from "../api/failure.ts";
import {
  ChooseKeepDocument,
  GameDocument,
  type GameInPlayFragment,
  RollDocument,
  ScoreDocument,
  StartGameDocument,
  type StartGameMutationVariables,
} from "../generated/api.ts";
import { noteFingerprint } from "./fingerprints.ts";

export type Game = GameInPlayFragment;
export type NewGame = Omit<StartGameMutationVariables, "requestId">;

function seen(game: Game): Game {
  if (!game.finished) noteFingerprint(game);
  return game;
}

const nextMove = (game: Game) => ({ gameId: game.id, move: game.mySeat?.move ?? 0 });

/** Answers and live updates overtake each other. None of these steps can be taken back. */
export function isOlder(game: Game, than: Game): boolean {
  const steps = ({ finished, turn, mySeat: seat }: Game) =>
    [finished, turn, seat?.status === "FORFEITED", seat?.move, Boolean(seat?.chosen)].map(Number);
  const known = steps(than);
  const gains = steps(game).map((step, index) => step - (known[index] ?? 0));
  return (gains.find(Boolean) ?? 0) < 0;
}

/** Not `crypto.randomUUID`, which a site on a home network without HTTPS does not get. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** The site's side of the table. */
export const dealer = {
  async find(id: string): Promise<Game | null> {
    const { game } = await ask(GameDocument, { id });
    return game ? seen(game) : null;
  },

  async start(kind: NewGame, requestId: string): Promise<Game> {
    const start = async () => {
      await becomeGuest();
      return seen((await send(StartGameDocument, { ...kind, requestId })).startGame);
    };
    return start().catch(async (error: unknown) => {
      if (failureOf(error).code !== "UNAUTHENTICATED") throw error;
      // The viewer was signed out from elsewhere, and plays on as a guest.
      await refreshViewer();
      return start();
    });
  },

  async roll(game: Game, keep: readonly number[], call: string | undefined): Promise<Game> {
    return (await send(RollDocument, { ...nextMove(game), keep: [...keep], call })).roll;
  },

  async keep(game: Game, keep: readonly number[]): Promise<Game> {
    return (await send(ChooseKeepDocument, { ...nextMove(game), keep: [...keep] })).chooseKeep;
  },

  async score(game: Game, box: string): Promise<Game> {
    return (await send(ScoreDocument, { ...nextMove(game), box })).score;
  },
};
