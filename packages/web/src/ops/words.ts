import type { Mode } from "@tixy/rules";
import { figure, MODE_NAMES } from "../wording.ts";

/** With a decimal only where it tells. A figure that could not be read is a dash. */
export function roughly(number: number | null | undefined, unit = ""): string {
  if (number === null || number === undefined) return "–";
  const rounded = Math.abs(number) < 10 ? Math.round(number * 10) / 10 : Math.round(number);
  return `${figure(rounded || 0)}${unit && `\u00a0${unit}`}`;
}

export function duration(seconds: number): string {
  if (seconds < 1) return roughly(seconds * 1000, "ms");
  if (seconds < 120) return roughly(seconds, "s");
  return seconds < 7200 ? roughly(seconds / 60, "min") : roughly(seconds / 3600, "h");
}

export const modeName = (mode: string) => MODE_NAMES[mode as Mode] ?? mode;
