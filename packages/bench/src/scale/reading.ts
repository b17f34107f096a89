import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { type BoardKind, boardId, type Period, type VariantId } from "@tixy/rules";
import { nameOf } from "./population.ts";
import { type Actor, anyOf, type Scene, type Stage } from "./stage.ts";

// The scenes that change nothing.

export const BOARDS: Record<string, [BoardKind, VariantId, Period]> = {
  daily: ["DAILY", "TIXY", "DAY"],
  "free-play": ["FREE_PLAY", "TIXY", "WEEK"],
  kids: ["FREE_PLAY", "KIDS_YATZY", "ALL_TIME"],
  records: ["TIXY_BOARDS", "TIXY", "ALL_TIME"],
  "monthly pips": ["PIPS", "TIXY", "MONTH"],
  "lifetime pips": ["PIPS", "TIXY", "ALL_TIME"],
};

const cursorAt = (place: unknown) => Buffer.from(JSON.stringify(place)).toString("base64url");

/** A player who shows on a board, and the cursor of the page that would end with them. */
async function anyOnBoard(stage: Stage, board: string) {
  for (;;) {
    const player = await (board.includes("KIDS") ? stage.anyWithFifth(1) : stage.anyPlayer());
    const [entry] = await stage.sql(
      `select rank_key, coalesce(replace(rank_key, game_id::text, player_id::text), rank_key) as masked, score
      from leaderboard.entries where player_id = $1 and board = $2 and name is not null`,
      player.id,
      board,
    );
    if (entry) return { player, entry, after: cursorAt([entry.masked, player.id]) };
  }
}

const boardScene =
  (name: string, [kind, variant, period]: [BoardKind, VariantId, Period]): Scene =>
  async (stage) => {
    const choice = { kind, variant, period, on: stage.yesterday };
    const board = boardId(kind, variant, period, choice.on);
    const { player } = await anyOnBoard(stage, board);
    await player.timed(`Board, ${name}: top, my rank, around me`, choice);
    const { after } = await anyOnBoard(stage, board);
    await stage.visitor().timed(`BoardRows, ${name}: a deep page`, { ...choice, after });
  };

/** A fast answer counts only if it is right. Run apart from the timing, since it counts by scanning. */
export async function checkRanks(stage: Stage): Promise<void> {
  for (const [kind, variant, period] of Object.values(BOARDS)) {
    const board = boardId(kind, variant, period, stage.yesterday);
    const { player, entry } = await anyOnBoard(stage, board);
    const choice = { kind, variant, period, on: stage.yesterday };
    const told = await player.ask<{ totalCount: number; mine: { rank: number } }>("Board", choice);
    const [counted] = await stage.sql(
      `select count(*)::int as total, 1 + (count(*) filter (where rank_key < $2))::int as rank
      from leaderboard.entries where board = $1 and name is not null`,
      board,
      kind === "PIPS" ? entry.rank_key.split(" ")[0] : entry.rank_key,
    );
    assert.deepEqual({ total: told.totalCount, rank: told.mine.rank }, counted);
  }
}

/** The place of any one of a player's rows in one of their lists. */
async function anyPlace(stage: Stage, { id }: Actor, columns: string, table: string) {
  const [row] = await stage.sql(
    `select ${columns} from ${table} where player_id = $1 order by random() limit 1`,
    id,
  );
  return cursorAt(Object.values(row));
}

const AGAINST_CPU =
  "{ me { player { statistics { againstCpu { level wins losses } } } messages { nodes { text } } } }";

async function history(stage: Stage, player: Actor, whose: string) {
  const { name } = player;
  for (const label of ["MyBests", "MyPips", "PipActivity", "LatestRunningGame"]) {
    await player.timed(`${label}, ${whose}`);
  }
  for (const label of ["MyContacts", "OpenTables", "PastTables", "Alerts", "MyTurns", "PastDays"]) {
    await player.timed(`${label}, ${whose}`);
  }
  await player.timed(`MyGames, ${whose}`, { finished: true });
  await player.timed(`MyDay, ${whose}`, { date: stage.yesterday });
  await player.timed(`Profile, ${whose}`, { name });
  await player.timed(`Scores, ${whose}`, { name, variant: "TIXY" });
  await player.timed(`CPU record and chat, ${whose}`, {}, AGAINST_CPU);
}

const veteran: Scene = async (stage) => {
  const player = await stage.anyVeteran();
  await history(stage, player, "a veteran's");
  const [games, lines, tables] = [
    await anyPlace(stage, player, "started_at, game_id", "game.seats"),
    await anyPlace(stage, player, "day::text, id::text", "pips.ledger"),
    await anyPlace(stage, player, "created_at, table_id", "social.places"),
  ];
  await player.timed("MyGames, deep in a veteran's", { finished: true, after: games });
  await player.timed("PipActivity, deep in a veteran's", { after: lines });
  await player.timed("PastTables, deep in a veteran's", { after: tables });
  const [{ id }] = await stage.sql(
    `select game_id as id from leaderboard.entries where player_id = $1 and board like 'FREE_PLAY %'
    order by random() limit 1`,
    player.id,
  );
  await stage.visitor().timed("Results, a veteran's, from a board", { id });
};

const ordinary: Scene = async (stage) => {
  const player = await stage.anyPlayer();
  await history(stage, player, "anyone's");
  const { games } = await player.ask<{
    games: { nodes: { id: string; variant: string; mode: string }[] };
  }>("MyGames", { finished: true });
  const game = anyOf(
    games.nodes.filter(({ variant, mode }) => variant === "TIXY" && mode === "FREE_PLAY"),
  );
  for (const label of ["Game", "Results", "Moves", "Original", "PipsOfGame", "LuckyDieOfGame"]) {
    await player.timed(label, { id: game.id });
  }
  await player.timed(
    "Review",
    { id: game.id },
    "query ($id: ID!) { review(gameId: $id) { accuracy } }",
  );
  await player.timed("MyPlace", { kind: "DAILY", variant: "TIXY", on: stage.yesterday });
  await player.timed("PastDay", { date: stage.yesterday });
  for (const label of ["Today", "TodaysLuckyDie", "SendsMail", "MyApiKey"])
    await player.timed(label);
  // Short enough to match a full page of names on either site.
  await player.timed("FindPlayers", { search: nameOf(randomInt(10, 100)) });
  await player.timed("ContactWith", { name: (await stage.anyPlayer()).name });
  await player.get("GET /export/tixy-data.json", "/export/tixy-data.json");
  await player.get("GET /export/tixy-games.csv", "/export/tixy-games.csv");
};

const rest: Scene = async (stage) => {
  const { player, after } = await anyOnBoard(
    stage,
    boardId("DAILY", "TIXY", "DAY", stage.yesterday),
  );
  const headers = { authorization: `Bearer ${await player.timed("NewApiKey")}` };
  const get = (label: string, more: string) =>
    player.get(
      `GET /boards, ${label}`,
      "/api/v1/boards/{kind}",
      `/api/v1/boards/daily?on=${stage.yesterday}&limit=50${more}`,
      headers,
    );
  await get("top 50", "");
  await get("a deep page", `&cursor=${after}`);
  await get("a deep page as CSV", `&cursor=${after}&format=csv`);
  await player.get("GET /openapi.json", "/api/v1/openapi.json");
  await player.timed("RevokeApiKey");
};

export const READING: Scene[] = [
  ...Object.entries(BOARDS).map(([name, choice]) => boardScene(name, choice)),
  veteran,
  ordinary,
  rest,
];
