import { addDays, type Day, dayOf, type Mode, startOf, unitOf, type Variant } from "@tixy/rules";

let numbers: Intl.NumberFormat | undefined;
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** A format is slow to make, so each is made once, and none before the first paint needs it. */
function written(time: Date | string, parts: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(parts);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(undefined, parts);
  dateFormats.set(key, format);
  return format.format(new Date(time));
}

/** In the reader's locale, with a true minus sign. */
export function figure(number: number): string {
  numbers ??= new Intl.NumberFormat(undefined, { useGrouping: "min2" });
  return numbers.format(number).replace("-", "−");
}

/** A percentage, rounded down so that only a whole is called 100. */
export function inTenths(percent: number): number {
  return Math.floor(percent * 10 + 1e-9) / 10;
}

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${figure(number)} ${Math.abs(number) === 1 ? one : many}`;
}

/** A game's result, with its unit if the variant has one. */
export function result(variant: Variant, total: number): string {
  return [figure(total), unitOf(variant, total) ?? []].flat().join(" ");
}

/** What stands over a result. */
export function resultLabel({ unit }: Variant): string {
  return unit ? unit.many.replace(/^./, (first) => first.toUpperCase()) : "Total";
}

/** What stands in a box. Where the result has a unit, "points" would be taken for that. */
export function boxWorth({ unit }: Variant, worth: number): string {
  return unit ? figure(worth) : counted(worth, "point");
}

export function moment(time: string): string {
  return written(time, { dateStyle: "medium", timeStyle: "short" });
}

/** With a plus sign too, for a gain or a lead. */
export function signed(number: number): string {
  return `${number > 0 ? "+" : ""}${figure(number)}`;
}

export function shortDate(time: string): string {
  return written(time, { dateStyle: "medium" });
}

export function clockTime(time: Date | string): string {
  return written(time, { timeStyle: "short" });
}

/** When the site's present day ends, by the reader's clock. */
export function dayEnd(): string {
  return `${clockTime(startOf(addDays(dayOf(new Date()), 1)))} your time`;
}

/** The site's days are UTC days, so each has the same date wherever the reader is. */
export function dayName(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }) {
  return written(startOf(day), { ...parts, timeZone: "UTC" });
}

export function monthName(day: Day): string {
  return dayName(day, { month: "long", year: "numeric" });
}

export const MODE_NAMES: Record<Mode, string> = {
  FREE_PLAY: "Free Play",
  RE_PLAY: "Re-Play",
  DAILY: "Daily Challenge",
  FRIENDS: "Friends Game",
  VS_CPU: "Against the CPU",
  PRACTICE: "Practice",
};

/** For a name inside a sentence: one that is written right to left must not turn the rest round. */
export function isolated(name: string): string {
  return /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}

export function namesOf(players: readonly { name: string }[]): string {
  return new Intl.ListFormat("en-GB").format(players.map(({ name }) => isolated(name)));
}
