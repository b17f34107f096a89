import {
  dayOf,
  diceFromSeed,
  earnsPips,
  history,
  isFinished,
  isPlay,
  isTimely,
  type Mode,
  newTable,
  PIPS_FOR,
  readMove,
  type Step,
  sameMove,
  total,
  VARIANTS,
  type VariantId,
} from "@tixy/rules";
import type { Journal } from "./journal.ts";
import type { Site } from "./site.ts";

export interface Finding {
  readonly kind: "lost" | "doubled" | "stuck";
  readonly what: string;
}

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

type Replayed = Awaited<ReturnType<typeof replayAll>>;

export function* checkGames(games: Replayed, journal: Journal): Generator<Finding> {
  const byId = new Map(games.map((game) => [game.id, game]));
  for (const id of journal.games) if (!byId.has(id)) yield { kind: "lost", what: `game ${id}` };
  for (const { id, mode, table, seats, steps } of games) {
    // A start whose answer was lost, and which was sent again after midnight, opened both days' attempts.
    if (mode === "DAILY" && steps.length === 0 && !journal.games.has(id)) continue;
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

function* compare(
  what: string,
  due: Map<string, number>,
  found: Map<string, number>,
): Generator<Finding> {
  for (const key of new Set([...due.keys(), ...found.keys()])) {
    const [should, is] = [due.get(key) ?? 0, found.get(key) ?? 0];
    if (is !== should)
      yield {
        kind: is < should ? "lost" : "doubled",
        what: `${what} ${key}: ${is}, not ${should}`,
      };
  }
}

function tally(pairs: Iterable<readonly [string, number]>): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [key, amount] of pairs) sums.set(key, (sums.get(key) ?? 0) + amount);
  return sums;
}

/** What the games in the game service's own tables are due, worked out without the pips service. */
function* pipsDue(games: Replayed, luckyDice: { day: string; face: number; box: string }[]) {
  const bests = new Map<string, Map<string, string>>();
  for (const game of games.filter(({ table }) => isFinished(table))) {
    for (const seat of game.seats) {
      const gameFinishedAt = new Date(seat.game_finished_at);
      const ending = { ...game, gameFinishedAt, forfeited: false, guest: seat.ended_as_guest };
      if (!earnsPips(ending)) continue;
      const [day, cause] = [dayOf(gameFinishedAt), `${game.mode}_FINISH` as keyof typeof PIPS_FOR];
      yield [`${seat.player_id} ${day} ${cause} ${game.id}`, PIPS_FOR[cause]] as const;
      const lucky =
        game.mode === "FREE_PLAY" && luckyDice.find((die) => die.day === dayOf(game.startedAt));
      if (lucky) {
        const hand =
          game.steps.find(({ move }) => move.type === "score" && move.box === lucky.box)?.dice ??
          [];
        yield [
          `${seat.player_id} ${day} LUCKY_DIE ${game.id}`,
          hand.filter((face) => face === lucky.face).length * PIPS_FOR.LUCKY_DIE,
        ] as const;
      }
      if (game.mode === "FRIENDS" || !isTimely(ending)) continue;
      const race = `${day} ${game.mode}_BEATEN`;
      const best = bests.get(race) ?? new Map<string, string>();
      if (seat.rank_key < (best.get(seat.player_id) ?? "~"))
        best.set(seat.player_id, seat.rank_key);
      bests.set(race, best);
    }
  }
  for (const [race, best] of bests) {
    const each = PIPS_FOR[race.split(" ")[1] as keyof typeof PIPS_FOR];
    for (const [player, key] of best)
      yield [
        `${player} ${race}`,
        each * [...best.values()].filter((other) => other > key).length,
      ] as const;
  }
}

export async function checkPips(games: Replayed, { sql }: Site): Promise<Finding[]> {
  const due = tally(pipsDue(games, await sql("select day::text, face, box from pips.lucky_dice")));
  // A result that came late may have changed who beat whom. A game's own award is never corrected.
  const lines = await sql(`
    select concat_ws(' ', player_id, day, subject) as key, half_pips / 2.0::float as pips
    from pips.ledger where revision = 0 or game_id is null`);
  const totals = await sql(
    "select player_id, score from leaderboard.entries where board like 'PIPS TIXY ALL_TIME%'",
  );
  return [
    ...compare("pips for", due, tally(lines.map(({ key, pips }) => [key, pips]))),
    ...compare(
      "the Pips board's total of",
      tally([...due].map(([key, pips]) => [String(key.split(" ")[0]), pips])),
      tally(totals.map(({ player_id, score }) => [player_id, score])),
    ),
  ];
}

export async function checkTables({ sql }: Site, journal: Journal): Promise<Finding[]> {
  const open = await sql("select id from social.tables where state <> 'FINISHED'");
  const said = await sql("select text from social.messages where kind = 'CHAT'");
  return [
    ...open.map(({ id }): Finding => ({ kind: "stuck", what: `table ${id}` })),
    ...compare(
      "message",
      tally(journal.messages.map((text) => [text, 1])),
      tally(said.map(({ text }) => [text, 1])),
    ),
  ];
}

/** The boards as the faults left them, against the boards after `rebuild`. */
export async function checkBoards({ sql }: Site, rebuild: () => Promise<void>): Promise<Finding[]> {
  const read = async () =>
    tally(
      (await sql("select entries::text as entry from leaderboard.entries")).map(({ entry }) => [
        entry,
        1,
      ]),
    );
  const before = await read();
  await rebuild();
  return [...compare("board entry", await read(), before)];
}
