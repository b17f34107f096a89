import { diceFromSeed, newTable, play, seatAt } from "@tixy/rules";
import { engineFor, playSolo } from "@tixy/strategy";

/** The moves of a cheat who knows each turn's dice, as one with a second account in a Daily does. */
export function scoutedGame(seed) {
  const [engine, dice] = [engineFor("TIXY"), diceFromSeed(seed)];
  const after = (seat, move) => {
    const table = { ...newTable(engine.variant), seats: [seat], turnsDone: seat.card.size };
    const played = play(table, { seat: 0, move }, dice);
    return played.ok && seatAt(played.table, 0);
  };

  /** Looks at what each of the likelier rolls would bring. */
  function best(seat) {
    const advice = engine.advise(seat);
    const scores = advice.filter(({ move }) => move.type === "score").slice(0, 1);
    const rolls = advice
      .filter(({ move }) => move.type === "roll")
      .slice(0, 14)
      .map(({ move }) => ({ move, expected: best(after(seat, move)).expected }));
    return [...scores, ...rolls].sort((one, other) => other.expected - one.expected)[0];
  }
  return playSolo(engine, dice, (seat) => best(seat).move).moves.map(({ move }) => move);
}
