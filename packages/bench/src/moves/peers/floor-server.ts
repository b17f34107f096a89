// The least that a durable move can cost without batching: fastify, the rules and one UPDATE.
import { randomUUID } from "node:crypto";
import {
  type Dice,
  diceFromSeed,
  isFinished,
  type Move,
  newTable,
  play,
  seatAt,
  type Table,
  total,
  VARIANTS,
  writeMove,
} from "@tixy/rules";
import Fastify from "fastify";
import pg from "pg";
import { newState, type State, viewOf } from "./games.ts";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(`
  create table games (id uuid primary key, seed text, moves text default '', version int default 0)
  with (fillfactor = 70)`);
const games = new Map<string, { start: State; dice: Dice; table: Table }>();
const app = Fastify();

app.post("/start", async () => {
  const [id, start] = [randomUUID(), newState(1)];
  await pool.query("insert into games (id, seed) values ($1, $2)", [id, start.seed]);
  games.set(id, { start, dice: diceFromSeed(start.seed), table: newTable(VARIANTS.TIXY) });
  return viewOf(id, start).game;
});

app.post<{ Body: { id: string; number: number; move: Move } }>("/move", async ({ body }) => {
  const { id, number, move } = body;
  const game = games.get(id);
  const played = game && play(game.table, { seat: 0, move }, game.dice);
  if (!game || !played?.ok) throw new Error("The move is refused.");
  const { rowCount } = await pool.query(
    "update games set moves = moves || $3, version = version + 1 where id = $1 and version = $2",
    [id, number, `${writeMove({ seat: 0, move })} `],
  );
  if (!rowCount) throw new Error("The move is stale.");
  game.table = played.table;
  const seat = seatAt(game.table, 0);
  const seats = [{ ...seat, card: [...seat.card], total: total(VARIANTS.TIXY, seat) }];
  return viewOf(id, { ...game.start, finished: isFinished(game.table), seats }).game;
});

console.log(
  `Listening at ${await app.listen({ host: "127.0.0.1", port: Number(process.env.PORT) })}`,
);
