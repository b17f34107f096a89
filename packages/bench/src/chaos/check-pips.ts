import { dayOf, earnsPips, isFinished, isTimely, PIPS_FOR } from "@tixy/rules";
import type { Replayed } from "./check-games.ts";
import { compare, type Finding, tally } from "./finding.ts";
import type { Site } from "./site.ts";

/** What the games in the game service's own tables are due, worked out without the pips service. */
function* pipsDue(games: Replayed, luckyDice: { day: string; face: number; box: string }[]) {
  const bests = new Map<string, Map<string, string>>();
  for (const game of games.filter(({ table }) => isFinished(table))) {
    for (const [index, seat] of game.seats.entries()) {
      const forfeited = Boolean(game.table.seats[index]?.forfeited);
      const gameFinishedAt = new Date(seat.game_finished_at);
      const ending = { ...game, gameFinishedAt, forfeited, guest: seat.ended_as_guest };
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
  const sums = await sql("select player_id, half_pips / 2.0::float as score from pips.standings");
  const dueInAll = tally([...due].map(([key, pips]) => [String(key.split(" ")[0]), pips]));
  const byPlayer = (rows: typeof totals) => tally(rows.map((row) => [row.player_id, row.score]));
  return [
    ...compare("pips for", due, tally(lines.map(({ key, pips }) => [key, pips]))),
    ...compare("the running sum of pips of", dueInAll, byPlayer(sums)),
    ...compare("the Pips board's total of", dueInAll, byPlayer(totals)),
  ];
}
