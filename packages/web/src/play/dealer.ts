import type { VariantId } from "@tixy/rules";
import { becomeGuest, refreshViewer } from "../account/viewer.ts";
import { ask, send } from "../api/client.ts";
import { failureOf } from "../api/failure.ts";
import {
  GameDocument,
  type GameInPlayFragment,
  RollDocument,
  ScoreDocument,
  StartGameDocument,
} from "../generated/api.ts";
import { noteFingerprint } from "./fingerprints.ts";

export type Game = GameInPlayFragment;

function seen(game: Game): Game {
  if (!game.finished) noteFingerprint(game);
  return game;
}

const nextMove = (game: Game) => ({ gameId: game.id, move: game.mySeat?.move ?? 0 });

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

  async start(variant: VariantId, requestId: string): Promise<Game> {
    const start = async () => {
      await becomeGuest();
      return seen((await send(StartGameDocument, { variant, requestId })).startGame);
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

  async score(game: Game, box: string): Promise<Game> {
    return (await send(ScoreDocument, { ...nextMove(game), box })).score;
  },
};
