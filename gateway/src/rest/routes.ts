import fastifyCors from "@fastify/cors";
import fastifyEtag from "@fastify/etag";
import { badInput, failure, type Page, type RateLimits } from "@tixy/service-kit";
import { stringify } from "csv-stringify/sync";
import type { FastifyInstance } from "fastify";
import type { GraphQLError } from "graphql";
import type { z } from "zod";
import type { Ask } from "../ask.ts";
import { CSV_OPTIONS, CSV_TYPE } from "../csv.ts";
import type { Tokens } from "../tokens.ts";
import { anonymousVisit } from "../visit.ts";
import { OPENAPI } from "./openapi.ts";
import { chargeCalls, QUOTA_HEADERS } from "./quota.ts";
import {
  type boardAnswer,
  type boardEntry,
  boardPath,
  boardQuery,
  readParameters,
} from "./shapes.ts";

const BOARD = `query (
  $kind: BoardKind!, $variant: Variant, $period: Period, $on: Date, $limit: Int, $cursor: String
) {
  board(kind: $kind, variant: $variant, period: $period, on: $on, first: $limit, after: $cursor) {
    totalCount
    nodes { rank player { id name } score tixys diceRolled finishedAt gameId }
    pageInfo { hasNextPage endCursor }
  }
}`;

const CSV_COLUMNS = {
  rank: "rank",
  "player.id": "player_id",
  "player.name": "player_name",
  score: "score",
  tixys: "tixys",
  diceRolled: "dice_rolled",
  finishedAt: "finished_at",
  gameId: "game_id",
};

type Board = Page<z.infer<typeof boardEntry>> & { totalCount: number };

interface Parts {
  readonly ask: Ask;
  readonly limits: RateLimits;
  readonly keys: Tokens<{ id: string }>;
}

/** Version 1 of the leaderboard API. It reads no cookie, so any site's pages may call it. */
export async function restApi(app: FastifyInstance, { ask, limits, keys }: Parts): Promise<void> {
  await app.register(fastifyCors, {
    methods: ["GET", "HEAD"],
    exposedHeaders: ["ETag", "Link", "Retry-After", ...QUOTA_HEADERS],
    maxAge: 24 * 60 * 60,
  });
  await app.register(fastifyEtag);
  app.setNotFoundHandler(() => {
    throw failure("NOT_FOUND", `There is no such route. ${app.prefix}/openapi.json lists them.`);
  });

  app.get("/openapi.json", async () => OPENAPI);

  app.get("/boards/:kind", { onRequest: chargeCalls(limits, keys) }, async (request, reply) => {
    const { format, ...choice } = readParameters(boardQuery, request.query);
    const variables = { ...readParameters(boardPath, request.params), ...choice };
    const { board } = await ask<{ board: Board }>(anonymousVisit(request), BOARD, variables).catch(
      (error: GraphQLError) => {
        if (error.extensions.field !== "after") throw error;
        throw badInput("cursor", "`cursor` must be the nextCursor of a page.");
      },
    );

    const nextCursor = board.pageInfo.hasNextPage ? board.pageInfo.endCursor : null;
    if (nextCursor) {
      const next = new URLSearchParams({ ...(request.query as object), cursor: nextCursor });
      reply.header("link", `<?${next}>; rel="next"`);
    }
    reply.headers({ "cache-control": "no-cache", vary: "Accept" });
    if (format ? format === "CSV" : request.headers.accept?.startsWith("text/csv")) {
      return reply
        .type(CSV_TYPE)
        .send(stringify(board.nodes, { ...CSV_OPTIONS, columns: CSV_COLUMNS }));
    }
    const { totalCount, nodes: entries } = board;
    return { totalCount, entries, nextCursor } satisfies z.infer<typeof boardAnswer>;
  });
}
