import type { Fact } from "./facts.ts";

/** How a line names a seat. It becomes the players' names only when someone reads it. */
const seatTag = (seat: number) => `[${String.fromCharCode(65 + seat)}]`;
export const SEAT_TAG = /\[([A-Z])\]/g;
export const seatOfTag = (letter: string) => letter.charCodeAt(0) - 65;

type Lines = {
  readonly [Kind in Fact["kind"]]: (who: string, fact: Fact & { kind: Kind }) => readonly string[];
};

// No line has a seat as the subject of a present-tense verb, since a team would make it plural.
const LINES: Lines = {
  WON: (who, { total, margin }) => [
    `That's the game! ${who} won it with ${total}, ${margin} clear.`,
    `The last box is filled, and the table goes to ${who}: ${total}, by ${margin}.`,
    `Pencils down. Victory for ${who} with ${total}, a margin of ${margin}.`,
  ],
  WON_ON_TIE_BREAK: (who, { total }) => [
    `Level on ${total} at the finish! The tie-break goes to ${who}.`,
    `Nothing in it at ${total} each, and ${who} took it on the tie-break.`,
  ],
  FINISHED_ALONE: (who, { total }) => [
    `That's the card filled: ${total} for ${who}.`,
    `${who} saw it through to the end, for ${total}.`,
  ],
  TOOK_LEAD: (who, { total, margin }) => [
    `The lead changes hands: ${who}, on ${total}, by ${margin}.`,
    `${who} just moved to the front, ${margin} ahead.`,
    `A new name at the top: ${who}, with ${total}.`,
    `And that puts ${who} in front by ${margin}.`,
    `Out of the pack and into the lead: ${who}, on ${total}.`,
  ],
  ALL_ALIKE: (who, { name }) => [
    `${name}! Every die alike for ${who}.`,
    `Look at that: a ${name} for ${who}!`,
    `The dice all agree. ${name} for ${who}!`,
    `${who} rolled a ${name}. Somebody check that cup.`,
  ],
  BONUS_WON: (who, { where, points }) => [
    `${who} just secured ${where}: ${points} more.`,
    `That's ${where} in the bag for ${who}, worth ${points}.`,
    `Over the line! ${points} for ${who} from ${where}.`,
  ],
  BONUS_MISSED: (who, { where, short }) => [
    `${who} missed ${where} by ${short}.`,
    `No luck with ${where} for ${who}: ${short} short.`,
    `There goes ${where} for ${who}, with ${short} still to find.`,
  ],
  CALL_MADE: (who, { box, points }) => [
    `${who} called ${box} and got it, for ${points}.`,
    `The call came off: ${box}, ${points} for ${who}.`,
    `Said and done. ${who} called ${box}, and took ${points}.`,
    `${box}, as called. That's ${points} for ${who}.`,
  ],
  CALL_FAILED: (who, { box }) => [
    `${who} called ${box}, and the dice weren't listening.`,
    `A brave call of ${box} from ${who}, and a zero to show for it.`,
    `No ${box} for ${who}. That call cost a box.`,
    `${who} asked for ${box}. The dice said no.`,
  ],
  SLIP: (who, { better, worth }) => [
    `A word for ${who}: the engine's choice was to ${better}, worth about ${worth} more.`,
    `${who} let about ${worth} slip there. The best move was to ${better}.`,
    `The engine would ${better}, and puts the cost to ${who} at about ${worth}.`,
  ],
  SACRIFICE: (who, { play, worth }) => [
    `${who} passed up more points to ${play}. The engine agrees, by about ${worth}.`,
    `Cool thinking from ${who}, to ${play}: about ${worth} better than grabbing the most points.`,
  ],
  ON_COURSE: (who, { total, others }) => {
    const rest = others.map((other) => `, ${seatTag(other.seat)} for ${other.total}`).join("");
    return [
      `With best play from here, the engine has ${who} on course for ${total}${rest}.`,
      `The engine's forecast has ${who} heading for ${total}${rest}.`,
    ];
  },
};

/** The built-in commentary. Neighbouring values of `variety` give different wordings. */
export function speak(facts: readonly Fact[], variety: number): string {
  return facts
    .map((fact, index) => {
      const wordings = LINES[fact.kind] as (who: string, fact: Fact) => readonly string[];
      const lines = wordings(seatTag(fact.seat), fact);
      return lines[(variety + index) % lines.length];
    })
    .join(" ");
}
