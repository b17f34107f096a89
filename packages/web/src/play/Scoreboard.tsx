import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { figure } from "../wording.ts";
import styles from "./Scoreboard.module.css";
import { type Turn, turnNumber } from "./turn.ts";

interface Props {
  turn: Turn;
  total: number;
  onAbout(): void;
}

export function Scoreboard({ turn: { variant, position }, total, onAbout }: Props) {
  return (
    <div className={styles.scoreboard}>
      <h1 className="spoken">{variant.name} game</h1>
      <p className={styles.total}>
        <span>Total</span> <b key={total}>{figure(total)}</b>
      </p>
      <p>
        <span>Turn</span> <b>{turnNumber(variant, position.card.size)}</b>
        <small>/{variant.boxes.size}</small>
      </p>
      <button type="button" className={button.icon} aria-label="About this game" onClick={onAbout}>
        <Icon name="info" />
      </button>
    </div>
  );
}
