// A game subgraph as Apollo's documentation sets one up. A move is a SELECT, then an UPDATE.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { buildSubgraphSchema } from "@apollo/subgraph";
import type { Move } from "@tixy/rules";
import { parse } from "graphql";
import pg from "pg";
import { serveStock, type Viewer } from "../../rig/stock-apollo.ts";
import { afterMove, newState, viewOf } from "./games.ts";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(`
  create table games (id uuid primary key, player text, state jsonb, version int default 0)
  with (fillfactor = 70)`);

async function make(move: Move, at: { gameId: string; move: number }, viewer: unknown) {
  const { player } = viewer as Viewer;
  const { rows } = await pool.query(
    "select state, version from games where id = $1 and player = $2",
    [at.gameId, player],
  );
  const state = afterMove(rows[0].state, { seat: 0, move }, at.move);
  const { rowCount } = await pool.query(
    "update games set state = $3, version = version + 1 where id = $1 and version = $2",
    [at.gameId, rows[0].version, state],
  );
  if (!rowCount) throw new Error("The move is stale.");
  return viewOf(at.gameId, state).game;
}

const schema = buildSubgraphSchema({
  typeDefs: parse(
    readFileSync(new URL("../../../../../services/game/schema.graphql", import.meta.url), "utf8"),
  ),
  resolvers: {
    Mutation: {
      async startGame(_, __, viewer) {
        const [id, state] = [randomUUID(), newState(1)];
        await pool.query("insert into games values ($1, $2, $3)", [
          id,
          (viewer as Viewer).player,
          state,
        ]);
        return viewOf(id, state).game;
      },
      roll: (_, { keep, ...at }, viewer) => make({ type: "roll", keep }, at, viewer),
      score: (_, { box, ...at }, viewer) => make({ type: "score", box }, at, viewer),
    },
  },
});
await serveStock({ schema }, ({ headers }) => ({ player: String(headers["x-player"]) }));
