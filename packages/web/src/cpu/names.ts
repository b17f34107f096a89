import type { CpuLevel } from "@tixy/rules";

export const LEVEL_NAMES: Record<CpuLevel, string> = {
  EASY: "Easy",
  MEDIUM: "Medium",
  HARD: "Hard",
};

/** By seat, after the player's. Two opponents of one level have to be told apart. */
export const ROBOTS = ["Bolt", "Cog", "Dynamo"];

export function cpuName(seat: number, level: CpuLevel): string {
  return `${ROBOTS[seat - 1]} (${LEVEL_NAMES[level].toLowerCase()})`;
}
