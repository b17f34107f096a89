import type { Variant } from "@tixy/rules";
import board from "../boards/Board.module.css";
import type { SeatResultFragment } from "../generated/api.ts";
import { figure, resultLabel } from "../wording.ts";
import styles from "./Standings.module.css";
import { seatName } from "./seat.ts";

interface Props {
  variant: Variant;
  seats: readonly SeatResultFragment[];
  mineId: string | undefined;
}

/** The seats of a finished game in order, with the figures that break a tie. */
export function Standings({ variant, seats, mineId }: Props) {
  return (
    <table className={board.board} aria-label="Standings">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Player</th>
          <th scope="col">{resultLabel(variant)}</th>
          <th scope="col">{variant.allAlikeName}s</th>
          <th scope="col">Dice</th>
        </tr>
      </thead>
      <tbody>
        {seats
          .toSorted((a, b) => Number(a.rank) - Number(b.rank))
          .map((seat) => {
            const forfeited = seat.status === "FORFEITED";
            return (
              <tr key={seat.id} data-mine={seat.id === mineId}>
                <td>
                  <span className={board.rank} data-rank={forfeited ? undefined : seat.rank}>
                    {seat.rank}
                  </span>
                </td>
                <th scope="row">
                  {seatName(seat)} {seat.id === mineId && <span className={board.you}>You</span>}
                  {forfeited && <span className={styles.forfeit}>forfeited</span>}
                </th>
                <td className={board.score}>{figure(seat.total)}</td>
                <td>{figure(seat.tixys)}</td>
                <td>{figure(seat.diceRolled)}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
