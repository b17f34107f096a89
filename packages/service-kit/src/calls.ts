import type { Mode, VariantId } from "@tixy/rules";
import type { Platform } from "./platform.ts";

/** A game that another service has the game service make. */
export interface GameOrder {
  /** Of the caller's choosing, so that sending the order again makes no second game. */
  readonly id: string;
  readonly variant: VariantId;
  readonly mode: Mode;
  /** In hex. */
  readonly seed: string;
  /** In ISO 8601. */
  readonly startedAt: string;
  readonly playerIds: readonly string[];
}

export async function orderGame({ link }: Pick<Platform, "link">, order: GameOrder): Promise<void> {
  await link("game").post("/calls/createGame", order);
}
