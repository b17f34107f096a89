import { randomUUID } from "node:crypto";
import {
  type CpuLevel,
  canRePlay,
  MOST_CPUS,
  type Mode,
  seatAt,
  statusOf,
  type VariantId,
} from "@tixy/rules";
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
import { requireRoomForGame } from "./my-games.ts";
import { noSuchGame, type Play } from "./play.ts";
import type { NewGame, Store } from "./store.ts";
import type { Tables } from "./tables.ts";

type Kind = { variant: VariantId; teams: boolean; practice: boolean; cpus: readonly CpuLevel[] };
type RequestId = string | null | undefined;

function modeOf({ teams, practice, cpus }: Kind): Mode {
  if (cpus.length > MOST_CPUS) throw badInput("cpus", `Choose at most ${MOST_CPUS} opponents.`);
  if (practice && cpus.length > 0) throw badInput("cpus", "A Practice game has no opponents.");
  if (!practice && cpus.length === 0) return "FREE_PLAY";
  if (teams) throw badInput("teams", "A team plays neither Practice nor against the CPU.");
  return practice ? "PRACTICE" : "VS_CPU";
}

/** The games that players start by themselves. */
export function createStarts({ clock, limits }: Dependencies<Tables>, store: Store, play: Play) {
  async function start(
    viewer: Viewer,
    wanted: Pick<NewGame, "variant" | "teams" | "mode" | "cpus" | "seed" | "originalId">,
    requestId: RequestId,
  ): Promise<Game> {
    checkRequestId(requestId);
    const idFor = (player: string) =>
      requestId ? derivedId("game", player, requestId) : randomUUID();
    const id = idFor(viewer.id);
    // The request may first have been sent by a guest whom the viewer has absorbed since.
    const wasGuest = requestId && viewer.absorbed.length > 0;
    let [game] = wasGuest ? await store.loadAll(idsOf(viewer).map(idFor)) : [];
    if (!game) {
      const order = { ...wanted, id, startedAt: clock(), seats: [[viewer.id]] };
      await store.create(order, async (transaction) => {
        await requireRoomForGame(transaction, viewer);
        await limits.take("gamesPerPlayer", viewer.id);
      });
      game = await store.load(id);
    }
    if (
      game?.variant !== wanted.variant ||
      game.mode !== wanted.mode ||
      game.cpus.join() !== (wanted.cpus ?? []).join() ||
      game.teams !== wanted.teams ||
      game.originalId !== (wanted.originalId ?? null)
    ) {
      throw badInput("requestId", "That requestId has already started another kind of game.");
    }
    return game;
  }

  return {
    fresh(viewer: Viewer, kind: Kind, requestId: RequestId): Promise<Game> {
      const { variant, teams, cpus } = kind;
      checkTeams(kind);
      return start(viewer, { variant, teams, cpus, mode: modeOf(kind) }, requestId);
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
