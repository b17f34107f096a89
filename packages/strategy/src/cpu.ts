import { readFileSync } from "node:fs";
import type { CpuLevel, Play, VariantId } from "@tixy/rules";
import type { Standing } from "./advice.ts";
import type { Engine } from "./engine.ts";
import { remembered } from "./lists.ts";
import type { Random } from "./random.ts";
import { slipRatesFile } from "./shipped.ts";
import { slipFrom } from "./slips.ts";

/** The share of decisions in which each level slips. The trainer finds them. */
export type SlipRates = Record<VariantId, Record<CpuLevel, number>>;

const ratesIn = remembered((file: URL): SlipRates => JSON.parse(readFileSync(file, "utf8")));

export function slippingMove(engine: Engine, seat: Standing, rate: number, random: Random): Play {
  const advice = engine.advise(seat);
  const slips = advice.length > 1 && random() < rate;
  const chosen = (slips && slipFrom(engine, seat, advice, random)) || advice[0];
  if (!chosen) throw new Error("A full card has no move");
  return chosen.move;
}

/** A CPU seat's next move. It is given no dice but those on the table, so it cannot look ahead. */
export function cpuMove(engine: Engine, seat: Standing, level: CpuLevel, random: Random): Play {
  return slippingMove(engine, seat, ratesIn(slipRatesFile)[engine.variant.id][level], random);
}
