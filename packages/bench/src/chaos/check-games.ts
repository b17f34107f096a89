import {
  dayOf,
  diceFromSeed,
  history,
  isFinished,
  isPlay,
  type Mode,
  newTable,
  readMove,
  type Step,
  sameMove,
  total,
  VARIANTS,
  type VariantId,
} from "@tixy/rules";
import type { Finding } from "./finding.ts";
import type { Journal } from "./journal.ts";
import type { Site } from "./site.ts";

interface StoredSeat {
  readonly player_id: string;
  readonly total: number;
  readonly rank_key: string;
  readonly ended_as_guest: boolean;
  readonly game_finished_at: string;
}

/** Every stored game, played again from its seed. */
export async function replayAll({ sql }: Site) {
  const rows = await sql(`
    select *, (select json_agg(seats order by seat) from game.seats where game_id = id) as seats
    from game.games`);
  return rows.map((row) => {
    const [variant, seats] = [row.variant as VariantId, row.seats as StoredSeat[]];
    const start = newTable(VARIANTS[variant], {
      seats: seats.length + row.cpus.length,
      sameDice: row.same_dice,
    });
    const moves = String(row.moves).split(" ").slice(0, -1).map(readMove);
    const steps = history(start, moves, diceFromSeed(row.seed.toString("hex")));
    const kind = {
      variant,
      mode: row.mode as Mode,
      sameDice: row.same_dice as boolean,
      teams: false,
    };
    return {
      id: row.id as string,
      ...kind,
      startedAt: row.started_at as Date,
      seats,
      steps,
      table: steps.at(-1)?.table ?? start,
    };
  });
}

export type Replayed = Awaited<ReturnType<typeof replayAll>>;

/** A Daily's start whose answer was lost, and which was sent again the next day, opened both days'. */
function wasOvertakenByMidnight(
  game: Replayed[number],
  games: Replayed,
  journal: Journal,
): boolean {
  const isNextDays = ({ id, mode, seats, startedAt }: Replayed[number]) =>
    mode === "DAILY" &&
    journal.startedAgain.has(id) &&
    seats[0]?.player_id === game.seats[0]?.player_id &&
    dayOf(startedAt) > dayOf(game.startedAt);
  return game.mode === "DAILY" && game.steps.length === 0 && games.some(isNextDays);
}

export function* checkGames(games: Replayed, journal: Journal): Generator<Finding> {
  const byId = new Map(games.map((game) => [game.id, game]));
  for (const id of journal.games) if (!byId.has(id)) yield { kind: "lost", what: `game ${id}` };
  for (const game of games) {
    const { id, mode, table, seats } = game;
    if (!journal.games.has(id) && wasOvertakenByMidnight(game, games, journal)) continue;
    if (!journal.games.has(id))
      yield { kind: "doubled", what: `${mode} game ${id}, which nobody was given` };
    else if (!isFinished(table)) yield { kind: "stuck", what: `game ${id}` };
    else if (
      seats.some(
        (seat, index) =>
          seat.total !==
          total(table.variant, table.seats[index] ?? { card: new Map(), extraBonus: 0 }),
      )
    )
      yield { kind: "lost", what: `the total of game ${id}` };
  }

  const made = new Map<string, Step>();
  for (const { id, steps } of games) {
    for (const step of steps.filter(({ move }) => isPlay(move)))
      made.set(`${id} ${step.seat} ${Number(step.table.seats[step.seat]?.move) - 1}`, step);
  }
  const accounted = new Set<Step>();
  for (const { gameId, seat, number, move, outcome, dice } of journal.tries) {
    const place = `${gameId} ${seat} ${number}`;
    const step = made.get(place);
    const isThere = step !== undefined && sameMove(step.move, move);
    if (isThere && outcome !== "refused") accounted.add(step);
    if (outcome !== "acknowledged") continue;
    if (!isThere) yield { kind: "lost", what: `move ${place}` };
    else if (dice && dice !== step.dice.join(""))
      yield { kind: "doubled", what: `roll ${place}, with two hands` };
  }
  for (const [place, step] of made) {
    const byPlayer = step.seat < Number(byId.get(String(place.split(" ")[0]))?.seats.length);
    if (byPlayer && !accounted.has(step))
      yield { kind: "doubled", what: `move ${place}, which was refused or never sent` };
  }
}
