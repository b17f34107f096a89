import { allAlike, type Hand, hasRun, sum } from "../hand.ts";
import {
  type Card,
  defineVariant,
  type ExtraBonus,
  type Joker,
  type Row,
  type Turn,
} from "../variant.ts";
import { faceRow, faceRows } from "./face-rows.ts";
import * as yatzy from "./yatzy-rows.ts";

const fiveAlike: Row = { ...yatzy.fiveAlike, id: "yahtzee", name: "Yahtzee" };

const isJoker = (hand: Hand, card: Card) => allAlike(hand) && card.has(fiveAlike.id);

/** The hand that Yatzy's row asks for, but all five dice count. */
function wholeHand(row: Row, needs: string): Row {
  return {
    ...row,
    rule: `${needs}: the sum of all five dice.`,
    score: (hand, turn) => (row.score(hand, turn) > 0 ? sum(hand) : 0),
  };
}

/** A fixed score, which a joker earns too. */
function fixed(points: number, fits: (hand: Hand, turn: Turn) => boolean): Row["score"] {
  return (hand, turn) => (fits(hand, turn) || isJoker(hand, turn.card) ? points : 0);
}

const lowerRows: readonly Row[] = [
  wholeHand(yatzy.threeOfAKind, "Three alike"),
  wholeHand(yatzy.fourOfAKind, "Four alike"),
  {
    ...yatzy.fullHouse,
    rule: "Three of one face and two of another: 25.",
    score: fixed(25, (hand, turn) => yatzy.fullHouse.score(hand, turn) > 0),
  },
  {
    ...yatzy.smallStraight,
    rule: "Any four faces in a row: 30.",
    example: [1, 2, 3, 4, 6],
    score: fixed(30, (hand) => hasRun(hand, 1, 4) || hasRun(hand, 2, 5) || hasRun(hand, 3, 6)),
  },
  {
    ...yatzy.largeStraight,
    rule: "Five faces in a row: 40.",
    score: fixed(40, (hand) => hasRun(hand, 1, 5) || hasRun(hand, 2, 6)),
  },
  fiveAlike,
  yatzy.chance,
];

const joker: Joker = {
  name: "Joker",
  rule: "Five alike are a joker once the Yahtzee box is filled, whether it holds 50 or 0.",
  steps: [
    "It must go in the upper box of its own face, if that is open.",
    "Otherwise it goes in any open lower box. Full house and the straights pay in full.",
    "If the lower section is full too, it goes in an open upper box, for zero.",
  ],
  forces(hand, card) {
    const [face] = hand;
    if (!face || !isJoker(hand, card)) return undefined;
    const open = (rows: readonly Row[]) => rows.map(({ id }) => id).filter((id) => !card.has(id));
    const own = faceRow(face);
    return [
      { rows: open([own]), message: `This joker must go in ${own.name}.` },
      { rows: open(lowerRows), message: "This joker must go in the lower section." },
      { rows: open(faceRows), message: "This joker must go in the upper section, for zero." },
    ].find(({ rows }) => rows.length > 0);
  },
};

const extraBonus: ExtraBonus = {
  name: "Yahtzee bonus",
  rule: "100 for each further five alike that you score while the Yahtzee box holds 50.",
  earnedBy: (hand, card) => (allAlike(hand) && card.get(fiveAlike.id) ? 100 : 0),
};

export const yahtzee = defineVariant({
  id: "YAHTZEE",
  name: "Yahtzee",
  summary: "The American game: thirteen boxes, and a bonus and a joker for further five alike.",
  dice: 5,
  allAlikeName: "Yahtzee",
  sections: [
    { id: "upper", name: "Upper", rows: faceRows, bonus: { threshold: 63, points: 35 } },
    { id: "lower", name: "Lower", rows: lowerRows },
  ],
  joker,
  extraBonus,
});
