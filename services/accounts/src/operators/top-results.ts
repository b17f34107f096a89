import type { Day } from "@tixy/rules";
import { type Dependencies, seatId, sendOrder } from "@tixy/service-kit";
import type { OpsGrade } from "../generated/resolvers.ts";
import type { Tables } from "../tables.ts";
import { orNothing } from "./patience.ts";

export interface TopResult {
  readonly gameId: string;
  readonly seat: number;
  readonly playerId: string;
}

/** While the coach is down they come without their grades. */
export async function topResults(
  dependencies: Dependencies<Tables>,
  wanted: { day: Day; mode?: string | null | undefined },
) {
  const results = await sendOrder<TopResult[]>(dependencies, {
    service: "game",
    command: "topResults",
    input: wanted,
  });
  const input = { seatIds: results.map(({ gameId, seat }) => seatId(gameId, seat)) };
  const grades = await orNothing(
    sendOrder<OpsGrade[]>(dependencies, { service: "coach", command: "tixyGrades", input }),
  );
  return results.map((result, index) => ({ ...result, grade: grades?.[index] }));
}
