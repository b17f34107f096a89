import { defineVariant } from "../variant.ts";
import { faceRows } from "./face-rows.ts";
import { chance } from "./yatzy-rows.ts";

export const kidsYatzy = defineVariant({
  id: "KIDS_YATZY",
  name: "Yatzy for Kids",
  summary: "Collect dice that look the same. Seven turns, and no bonus to work out.",
  dice: 5,
  allAlikeName: "Yatzy",
  forChildren: true,
  sections: [{ id: "boxes", name: "Boxes", rows: [...faceRows, chance] }],
});
