import { defineVariant } from "../variant.ts";
import { faceRows } from "./face-rows.ts";
import * as row from "./yatzy-rows.ts";

export const yatzy = defineVariant({
  id: "YATZY",
  name: "Yatzy",
  summary: "The Scandinavian classic: five dice and fifteen boxes, in any order.",
  dice: 5,
  allAlikeName: "Yatzy",
  sections: [
    { id: "upper", name: "Upper", rows: faceRows, bonus: { threshold: 63, points: 50 } },
    {
      id: "lower",
      name: "Lower",
      rows: [
        row.onePair,
        row.twoPairs,
        row.threeOfAKind,
        row.fourOfAKind,
        row.smallStraight,
        row.largeStraight,
        row.fullHouse,
        row.chance,
        row.fiveAlike,
      ],
    },
  ],
});
