import { randomUUID } from "node:crypto";
import { canRePlay, seatAt, statusOf, type VariantId } from "@tixy/rules";
import {
  badInput,
  checkRequestId,
  checkTeams,
  type Dependencies,
  derivedId,
  failure,
  type Viewer,
} from "@tixy/service-kit";
import { type Game, idsOf, seatOf } from "./game.ts";
import { noSuchGame, type Play } from "./play.ts";
import type { NewGame, Store } from "./store.ts";
import type { Tables } from "./tables.ts";

type Kind = { variant: VariantId; teams: boolean };
type RequestId = string | null | undefined;

/** The games that players start by themselves. */
export function createStarts({ clock, limits }: Dependencies<Tables>, store: Store, play: Play) {
  async function start(
    viewer: Viewer,
    wanted: Pick<NewGame, "variant" | "teams" | "mode" | "seed" | "originalId">,
    requestId: RequestId,
  ): Promise<Game> {
    checkRequestId(requestId);
    // The request may first have been sent by a guest whom the viewer has absorbed since.
    const ids = requestId
      ? idsOf(viewer).map((player) => derivedId("game", player, requestId))
      : [];
    const [id = randomUUID()] = ids;
    let [game] = requestId ? await store.loadAll(ids) : [];
    if (!game) {
      await limits.take("gamesPerPlayer", viewer.id);
      await store.create({ ...wanted, id, startedAt: clock(), seats: [[viewer.id]] });
      game = await store.load(id);
    }
    if (
      game?.variant !== wanted.variant ||
      game.teams !== wanted.teams ||
      game.originalId !== (wanted.originalId ?? null)
    ) {
      throw badInput("requestId", "That requestId has already started another kind of game.");
    }
    return game;
  }

  return {
    freePlay(viewer: Viewer, { variant, teams }: Kind, requestId: RequestId): Promise<Game> {
      checkTeams({ variant, teams });
      return start(viewer, { variant, teams, mode: "FREE_PLAY" }, requestId);
    },

    async rePlay(viewer: Viewer, gameId: string, requestId: RequestId): Promise<Game> {
      const original = await play.find(gameId, viewer);
      if (!original) throw noSuchGame();
      const { table } = original;
      const seat = seatOf(original, viewer);
      if (seat === undefined || !canRePlay(original, statusOf(table, seatAt(table, seat)))) {
        throw failure("FORBIDDEN", "You can Re-Play only a Free Play game that you have finished.");
      }
      const { id: originalId, variant, seed } = original;
      return start(viewer, { variant, teams: false, mode: "RE_PLAY", seed, originalId }, requestId);
    },
  };
}
