import { ROLLS_PER_TURN, VARIANTS, type Variant } from "@tixy/rules";
import type { Game } from "../play/dealer.ts";
import type { SittingState } from "../play/mirror.ts";
import type { Turn } from "../play/turn.ts";
import { counted, figure } from "../wording.ts";
import type { News } from "./news.ts";
import { facesAt, scoreWords, totalWords } from "./words.ts";

type Seat = NonNullable<Game["mySeat"]>;

const rollsLeft = (rollsUsed: number) => `${counted(ROLLS_PER_TURN - rollsUsed, "roll")} left.`;

function ofChoice({ choice: was }: SittingState, { choice }: SittingState, { dice }: Seat): News[] {
  const changed = [...dice.keys()].filter(
    (at) => was.keep.includes(at) !== choice.keep.includes(at),
  );
  const news = changed.map((at): News => {
    const kept = choice.keep.includes(at);
    const words = `${kept ? "Kept" : "Released"} die ${at + 1}, a ${dice[at]}.`;
    return { words, cue: kept ? "keep" : "release" };
  });
  // The prompt says what a picked box is worth.
  return choice.pick && choice.pick !== was.pick ? [...news, { cue: "pick" }] : news;
}

function ofMove(variant: Variant, was: Seat, seat: Seat, scoredHere: boolean): News[] {
  const news: News[] = [];
  const last = seat.filled[Math.max(was.filled.length, seat.filled.length - 1)];
  if (last) {
    news.push({
      words: `Scored ${scoreWords(variant, last)}`,
      ...(!scoredHere && { cue: "score" }),
    });
    news.push({ words: totalWords(variant, seat.total) });
  }
  if (seat.rollsUsed > 0 && seat.status === "PLAYING") {
    const allAlike = seat.tixys > was.tixys;
    const cheer = allAlike ? ` ${variant.allAlikeName}!` : "";
    const words = `Rolled ${seat.dice.join(", ")}.${cheer} ${rollsLeft(seat.rollsUsed)}`;
    news.push({ words, ...(allAlike && { cue: "cheer" }) });
  }
  return news;
}

function ofGame(before: SittingState, now: SittingState): News[] {
  const [was, seat] = [before.game?.mySeat, now.game?.mySeat];
  if (!now.game || !was || !seat) return [];
  const variant = VARIANTS[now.game.variant];
  if (seat.move > was.move) return ofMove(variant, was, seat, before.scoring !== null);
  if (now.game.finished) return [];
  // The tap is heard at once, and the words wait for the site to accept the score.
  if (now.scoring && !before.scoring) return [{ cue: "score" }];
  if (before.scoring && !now.scoring) {
    return [
      { words: `Not scored. ${variant.boxes.get(before.scoring.box)?.name} is empty again.` },
    ];
  }
  if (seat.partner && seat.chosen && seat.chosen.join() !== was.chosen?.join()) {
    return [{ words: `To keep: ${facesAt(seat.dice, seat.chosen)}.`, cue: "keep" }];
  }
  return now.throwing ? [] : ofChoice(before, now, seat);
}

/** What one change of a sitting means for its own seat. Sitting down is no news. */
export function newsOfOwnSeat(before: SittingState, now: SittingState): News[] {
  const news = ofGame(before, now);
  if (now.throwing && now.throwing !== before.throwing) {
    news.push({ cue: now.throwing === "flying" ? "throw" : "land" });
  }
  if (now.objection && now.objection !== before.objection) news.push({ cue: "refuse" });
  if (now.game?.finished && before.game?.finished === false) {
    const playedOut = now.game.mySeat?.status === "FINISHED";
    news.push({ words: "The game is over.", ...(playedOut && { cue: "end" }) });
  }
  return news;
}

/** The whole turn at once, for a player who cannot glance at it. */
export function turnInWords(turn: Turn, total: number): string {
  const { variant, position, keep, worth } = turn;
  const { dice, rollsUsed, card } = position;
  const standing = `${counted(variant.boxes.size - card.size, "box", "boxes")} open. ${totalWords(variant, total)}`;
  if (rollsUsed === 0) return `Not rolled yet. ${standing}`;
  const richest = [...worth]
    .filter(([, points]) => points > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 3)
    .map(([box, points]) => `${variant.boxes.get(box)?.name} ${figure(points)}`);
  return [
    `Dice ${dice.join(", ")}. Keeping ${facesAt(dice, keep)}. ${rollsLeft(rollsUsed)}`,
    richest.length > 0 ? `Worth most: ${richest.join("; ")}.` : "No box scores.",
    standing,
  ].join(" ");
}
