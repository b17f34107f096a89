/** What a seat's game is ranked by. */
export interface Result {
  readonly total: number;
  readonly tixys: number;
  readonly diceRolled: number;
  readonly finishedAt: Date;
  readonly gameId: string;
  readonly seat: number;
  readonly forfeited: boolean;
}

const digits = (number: number, width: number) => String(number).padStart(width, "0");

/**
 * The ranking order as text that sorts bytewise, best first, so that a database index keeps the
 * order without stating it again: finishers before forfeits, higher total, more Tixys, fewer dice
 * rolled, earlier finish, game id, seat. It holds totals from -4999 to 5000.
 */
export function rankKey(result: Result): string {
  return [
    Number(result.forfeited),
    digits(5000 - result.total, 4),
    digits(99 - result.tixys, 2),
    digits(result.diceRolled, 4),
    digits(result.finishedAt.getTime(), 14),
    result.gameId,
    result.seat,
  ].join(" ");
}

/** Negative when `one` ranks above `other`. Only a result and itself are level. */
export function compareResults(one: Result, other: Result): number {
  const [oneKey, otherKey] = [rankKey(one), rankKey(other)];
  return Number(oneKey > otherKey) - Number(oneKey < otherKey);
}
