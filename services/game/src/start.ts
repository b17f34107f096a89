import { randomBytes, randomUUID } from "node:crypto";
import { SEED_BYTES, type VariantId } from "@tixy/rules";
import {
  badInput,
  type Dependencies,
  derivedId,
  failure,
  SIZES,
  type Viewer,
} from "@tixy/service-kit";
import { type Game, idsOf, resultsOf, seatOf } from "./game.ts";
import { noSuchGame, type Play } from "./play.ts";
import type { NewGame, Store } from "./store.ts";
import type { Tables } from "./tables.ts";

type RequestId = string | null | undefined;

/** The games that players start by themselves. */
export function createStarts({ clock, limits }: Dependencies<Tables>, store: Store, play: Play) {
  async function start(
    viewer: Viewer,
    wanted: Pick<NewGame, "variant" | "mode" | "seed" | "originalId">,
    requestId: RequestId,
  ): Promise<Game> {
    if (requestId && requestId.length > SIZES.requestId) {
      throw badInput("requestId", `A requestId has at most ${SIZES.requestId} characters.`);
    }
    // The request may first have been sent by a guest whom the viewer has absorbed since.
    const ids = requestId
      ? idsOf(viewer).map((player) => derivedId("game", player, requestId))
      : [];
    const [id = randomUUID()] = ids;
    let [game] = requestId ? await store.loadAll(ids) : [];
    if (!game) {
      await limits.take("gamesPerPlayer", viewer.id);
      await store.create({ ...wanted, id, startedAt: clock(), playerIds: [viewer.id] });
      game = await store.load(id);
    }
    if (game?.variant !== wanted.variant || game.originalId !== (wanted.originalId ?? null)) {
      throw badInput("requestId", "That requestId has already started another kind of game.");
    }
    return game;
  }

  return {
    freePlay(viewer: Viewer, variant: VariantId, requestId: RequestId): Promise<Game> {
      const seed = randomBytes(SEED_BYTES).toString("hex");
      return start(viewer, { variant, mode: "FREE_PLAY", seed }, requestId);
    },

    async rePlay(viewer: Viewer, gameId: string, requestId: RequestId): Promise<Game> {
      const original = await play.find(gameId, viewer);
      if (!original) throw noSuchGame();
      const finished = resultsOf(original).some(({ forfeited }) => !forfeited);
      if (seatOf(original, viewer) === undefined || original.mode !== "FREE_PLAY" || !finished) {
        throw failure("FORBIDDEN", "You can Re-Play only a Free Play game that you have finished.");
      }
      const { id: originalId, variant, seed } = original;
      return start(viewer, { variant, mode: "RE_PLAY", seed, originalId }, requestId);
    },
  };
}
