import { type Day, dayOf, firstDayOf, PERIODS, type Period } from "./calendar.ts";
import { countsInStatistics, type Ending, HOUSE_VARIANT, isTimely, type Mode } from "./mode.ts";
import { VARIANT_IDS, type VariantId } from "./variants/index.ts";

export const BOARD_KINDS = ["DAILY", "FREE_PLAY", "TIXY_BOARDS", "PIPS"] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

export interface BoardRules {
  readonly name: string;
  readonly variants: readonly VariantId[];
  readonly periods: readonly Period[];
  /** The modes whose games it holds. */
  readonly modes: readonly Mode[];
  /** Whether a player who turns sharing off leaves it. */
  readonly followsSharing: boolean;
}

export const BOARDS: Readonly<Record<BoardKind, BoardRules>> = {
  DAILY: {
    name: "Daily Challenge",
    variants: [HOUSE_VARIANT],
    periods: ["DAY"],
    modes: ["DAILY"],
    followsSharing: false,
  },
  FREE_PLAY: {
    name: "Free Play",
    variants: VARIANT_IDS,
    periods: PERIODS,
    modes: ["FREE_PLAY"],
    followsSharing: true,
  },
  TIXY_BOARDS: {
    name: "Tixy Boards",
    variants: [HOUSE_VARIANT],
    periods: ["MONTH", "ALL_TIME"],
    modes: ["FREE_PLAY", "DAILY", "FRIENDS"],
    followsSharing: true,
  },
  PIPS: {
    name: "Pips",
    variants: [HOUSE_VARIANT],
    periods: ["MONTH", "ALL_TIME"],
    modes: [],
    followsSharing: false,
  },
};

/** Names one board, such as `FREE_PLAY TIXY WEEK 2027-01-04`. `on` is any day in its period. */
export function boardId(kind: BoardKind, variant: VariantId, period: Period, on: Day): string {
  return `${kind} ${variant} ${period} ${firstDayOf(period, on)}`;
}

export function kindOfBoard(board: string): BoardKind {
  return board.split(" ")[0] as BoardKind;
}

/** Whether a player with this sharing setting shows on the board with this id. */
export function showsOn(board: string, sharing: boolean): boolean {
  return sharing || !BOARDS[kindOfBoard(board)].followsSharing;
}

/** The boards that a seat's result competes on. It stands on those where it is its player's best. */
export function boardsFor(ending: Ending): string[] {
  if (ending.guest || ending.forfeited || !countsInStatistics(ending)) return [];
  // At such a table a second account can scout each turn.
  if (ending.sameDice) return [];
  return BOARD_KINDS.flatMap((kind) => {
    const { variants, modes, periods } = BOARDS[kind];
    if (!variants.includes(ending.variant) || !modes.includes(ending.mode)) return [];
    return periods
      .filter((period) => period === "ALL_TIME" || isTimely(ending))
      .map((period) => boardId(kind, ending.variant, period, dayOf(ending.gameFinishedAt)));
  });
}
