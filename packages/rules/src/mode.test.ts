import { boardsFor } from "./boards.ts";
import {
  countsInStatistics,
  earnsPips,
  hasHints,
  hasLuckyDie,
  MODES,
  whyNotAbandon,
} from "./mode.ts";
import { canRePlay } from "./re-play.ts";

const time = new Date("2027-03-01T12:00:00Z");
const ending = (mode) => ({
  mode,
  variant: "TIXY",
  startedAt: time,
  gameFinishedAt: time,
  sameDice: false,
  teams: false,
  forfeited: false,
  guest: false,
});
const modesWhere = (rule) => MODES.filter((mode) => rule(ending(mode)));

test("what each mode counts for, and allows", () => {
  const counting = ["FREE_PLAY", "DAILY", "FRIENDS"];
  expect(modesWhere(earnsPips)).toEqual(counting);
  expect(modesWhere(countsInStatistics)).toEqual(counting);
  expect(modesWhere((game) => boardsFor(game).length > 0)).toEqual(counting);
  expect(modesWhere((game) => canRePlay(game, "FINISHED"))).toEqual(["FREE_PLAY"]);
  expect(modesWhere(hasLuckyDie)).toEqual(["FREE_PLAY"]);
  expect(modesWhere((game) => hasLuckyDie({ ...game, variant: "YATZY" }))).toEqual([]);
  expect(modesWhere(({ mode }) => hasHints(mode))).toEqual(["PRACTICE"]);
  expect(modesWhere(({ mode }) => whyNotAbandon(mode))).toEqual(["DAILY"]);
});
