import { Counter } from "../design/Counter.tsx";
import { Icon } from "../design/Icon.tsx";
import type { OccupiedFragment } from "../generated/api.ts";
import { figure } from "../wording.ts";
import styles from "./SeatStrip.module.css";
import { STATUS_WORDS, seatName } from "./seat.ts";

export interface StripSeat extends OccupiedFragment {
  readonly total: number;
  readonly online?: boolean | undefined;
}

interface Props {
  seats: readonly StripSeat[];
  mineId: string | undefined;
  /** The seat whose pad is on screen. */
  shownId: string | undefined;
  onShow(seatId: string): void;
}

const MARKS = { PLAYING: "more", WAITING: "check", FINISHED: "check", FORFEITED: "close" } as const;

/** Every seat's total and whether it has scored, in one line of a phone. A tap shows its pad. */
export function SeatStrip({ seats, mineId, shownId, onShow }: Props) {
  return (
    <ul className={styles.strip} aria-label="Seats" data-crowded={seats.length > 3}>
      {seats.map((seat) => {
        const { id, status, total, online } = seat;
        const name = id !== mineId ? seatName(seat) : seat.partner ? "Your team" : "You";
        const presence = online === undefined ? "" : online ? ", online" : ", away";
        return (
          <li key={id}>
            <button
              type="button"
              data-status={status}
              aria-label={`${name}: ${figure(total)}, ${STATUS_WORDS[status]}${presence}`}
              aria-pressed={id === shownId}
              onClick={() => onShow(id)}
            >
              <Counter name={seat.player?.name ?? name} online={online} />
              <span className={styles.name}>{name}</span>
              <b>{figure(total)}</b>
              <Icon name={MARKS[status]} size="1em" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
