// A subgraph of a board, or of names, as Apollo's documentation sets one up, on Tixy's own tables.
// The board knows only its players' ids, so the gateway fetches their names, in one batch.
import { buildSubgraphSchema } from "@apollo/subgraph";
import { type BoardKind, boardId, type Period, type VariantId } from "@tixy/rules";
import DataLoader from "dataloader";
import { parse } from "graphql";
import pg from "pg";
import { serveStock } from "../rig/stock-apollo.ts";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const LINK =
  'extend schema @link(url: "https://specs.apollo.dev/federation/v2.9", import: ["@key"])';

interface Choice {
  readonly kind: BoardKind;
  readonly variant: VariantId;
  readonly period: Period;
  readonly on: string;
  readonly first: number;
}

async function topOf(_: unknown, { kind, variant, period, on, first }: Choice) {
  const { rows } = await pool.query(
    `select player_id, rank_key, score, tixys, dice_rolled as "diceRolled", finished_at as "finishedAt",
      game_id as "gameId"
    from leaderboard.entries where board = $1 and name is not null order by rank_key limit $2`,
    [boardId(kind, variant, period, on), first + 1],
  );
  const nodes = rows
    .slice(0, first)
    .map((row, index) => ({ ...row, rank: index + 1, player: { id: row.player_id } }));
  return {
    nodes,
    pageInfo: { hasNextPage: rows.length > first, endCursor: nodes.at(-1)?.rank_key },
  };
}

const boards = {
  typeDefs: parse(`${LINK}
    scalar Date
    scalar DateTime
    enum BoardKind { DAILY FREE_PLAY TIXY_BOARDS PIPS }
    enum Variant { TIXY KIDS_YATZY }
    enum Period { DAY WEEK MONTH ALL_TIME }
    type Query {
      board(kind: BoardKind!, variant: Variant!, period: Period!, on: Date, first: Int!, after: String): BoardPage
    }
    type BoardPage { nodes: [BoardEntry!]!, pageInfo: PageInfo! }
    type PageInfo { hasNextPage: Boolean!, endCursor: String }
    type BoardEntry {
      rank: Int!, player: Player!, score: Float!, tixys: Int, diceRolled: Int, finishedAt: DateTime, gameId: ID
    }
    type Player @key(fields: "id", resolvable: false) { id: ID! }`),
  resolvers: { Query: { board: topOf } },
};

const players = new DataLoader(
  async (ids: readonly string[]) => {
    const { rows } = await pool.query("select id, name from accounts.players where id = any($1)", [
      ids,
    ]);
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => byId.get(id));
  },
  { cache: false },
);

const names = {
  typeDefs: parse(`${LINK} type Player @key(fields: "id") { id: ID!, name: String! }`),
  resolvers: { Player: { __resolveReference: ({ id }: { id: string }) => players.load(id) } },
};

const schema = buildSubgraphSchema(process.argv[2] === "names" ? names : boards);
await serveStock({ schema }, () => ({ player: "" }));
