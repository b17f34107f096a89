import { count, FACES, type Hand, sum } from "../hand.ts";
import type { Variant } from "../variant.ts";
import { average, type Worth } from "./chase.ts";
import { toNumber, writeChance } from "./fraction.ts";
import { chanceKeeping, chanceOf, pointsFor, rowOf } from "./odds.ts";

export interface Tip {
  readonly title: string;
  readonly text: string;
}

const averageOf = ({ dice }: Variant, worth: Worth) => toNumber(average(worth, { dice }));

const highestSum = (variant: Variant) => averageOf(variant, sum);

const ofOneFace = (variant: Variant) => averageOf(variant, (hand) => count(hand, 6));

function goalOf(variant: Variant, rowId: string): number {
  const award = variant.awards?.find((each) => each.rowId === rowId);
  if (!award) throw new RangeError(`${variant.name} has no award for ${rowId}`);
  return award.progress([]).goal;
}

export function upperBonus(variant: Variant): Tip {
  const bonus = variant.sections.find((section) => section.bonus)?.bonus;
  if (!bonus) throw new RangeError(`${variant.name} has no bonus`);
  const par = Math.ceil(bonus.threshold / sum(FACES));
  return {
    title: "Keep pace with the bonus",
    text:
      `${par} dice of each face make ${par * sum(FACES)}, and the bonus of ${bonus.points} needs ` +
      `${bonus.threshold}. A turn that chases one face averages only ` +
      `${ofOneFace(variant).toFixed(1)} of them, so put big sets of high faces in the upper section.`,
  };
}

export function lastDie(variant: Variant, rowId: string): Tip {
  const keep = rowOf(variant, rowId).example.slice(1);
  return {
    title: `Let a ${variant.allAlikeName} come to you`,
    text:
      `With ${keep.length} alike after the first roll, you get the last die ` +
      `${writeChance(chanceKeeping(variant, rowId, keep))} times. Chased from the start, it comes ` +
      `in only ${writeChance(chanceOf(variant, rowId))} of turns.`,
  };
}

export function openEnds(variant: Variant, rowId: string): Tip {
  const keeping = (keep: Hand) =>
    `${keep.join("-")} gets there ${writeChance(chanceKeeping(variant, rowId, keep))} times`;
  return {
    title: "Draw to a straight with open ends",
    text:
      `For a ${rowOf(variant, rowId).name.toLowerCase()} with two rolls left, ` +
      `${keeping([2, 3, 4, 5])}, while ${keeping([1, 2, 3, 4])}.`,
  };
}

export function twoPairs(variant: Variant): Tip {
  const chance = chanceKeeping(variant, "full_house", [5, 5, 3, 3]);
  return {
    title: "Build a full house on two pairs",
    text: `Keep both pairs after the first roll, and your chance is ${writeChance(chance)}.`,
  };
}

export function saveChance(variant: Variant): Tip {
  return {
    title: "Save Chance for a miss",
    text:
      "It takes any hand, so it can rescue a chase that fails. Even left to the last turn, it " +
      `averages ${highestSum(variant).toFixed(1)}.`,
  };
}

export function onesMultiply(variant: Variant): Tip {
  const [high, low] = [highestSum(variant), -averageOf(variant, (hand) => -sum(hand))];
  return {
    title: "Never waste Ones",
    text:
      `A turn played for High averages ${high.toFixed(1)}, and one played for Low ` +
      `${low.toFixed(1)}. So each die in Ones adds about ${(high - low).toFixed(1)} to the middle ` +
      "section, and a zero there wipes the section out.",
  };
}

export function fillBoxFirst(variant: Variant, rowId: string): Tip {
  const row = rowOf(variant, rowId);
  const points = pointsFor(row, row.example);
  const extra = variant.extraBonus?.earnedBy(row.example, new Map([[rowId, points]]));
  return {
    title: `Keep the ${row.name} box open`,
    text:
      `A zero there gives up its ${points}, and the ${extra} for each further ${row.name} too. ` +
      "Early in the game, a bad hand costs less in Ones.",
  };
}

export function faceTargets(variant: Variant): Tip {
  const needed = Math.ceil(goalOf(variant, "sixes") / 6);
  const usual = variant.columns.length * ofOneFace(variant);
  return {
    title: "Be choosy in Fours, Fives and Sixes",
    text:
      `Each row needs ${needed} dice of its face, and chasing them blindly gives about ` +
      `${usual.toFixed(1)}. Go for the face that the first roll favours, and give up one row to ` +
      "take your bad hands.",
  };
}

export function choiceTarget(variant: Variant): Tip {
  const needed = goalOf(variant, "choice") / variant.columns.length;
  return {
    title: "Choice is no dustbin",
    text:
      `Its points need ${needed} a box, and a turn played for it averages ` +
      `${highestSum(variant).toFixed(1)}. A bad hand usually costs less as a zero in Balut.`,
  };
}

/** Short, since an adult reads them aloud. */
export function forChildren(variant: Variant): Tip[] {
  const six = writeChance(average((hand) => count(hand, 6), { dice: 1, rolls: 1 }));
  const best = pointsFor(rowOf(variant, "sixes"), [6, 6, 6]);
  const least = pointsFor(rowOf(variant, "ones"), [1, 1, 1]);
  return [
    { title: "Find dice that match", text: "Keep the dice that look the same. Roll the others." },
    { title: "Big dice count more", text: `Three sixes make ${best}. Three ones make ${least}.` },
    { title: "No match? Use Chance", text: "All your dice count there." },
    { title: "Every face is as lucky", text: `A six comes ${six} times, just like a one.` },
  ];
}
