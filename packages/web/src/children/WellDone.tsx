import { useNavigate } from "@tanstack/react-router";
import { VARIANTS } from "@tixy/rules";
import { useState } from "react";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { Pad } from "../pad/Pad.tsx";
import { Celebration } from "../play/Celebration.tsx";
import type { Game } from "../play/dealer.ts";
import layout from "../play/Table.module.css";
import { cardOf } from "../play/turn.ts";
import { Title } from "../shell/Title.tsx";
import { figure } from "../wording.ts";
import styles from "./WellDone.module.css";

const takeFocus = (heading: HTMLElement | null) => heading?.focus({ preventScroll: true });

/** The end of a child's game. Its one button leads to the next. */
export function WellDone({ game, seat }: { game: Game; seat: NonNullable<Game["mySeat"]> }) {
  const navigate = useNavigate();
  const [cheering, setCheering] = useState(true);
  const variant = VARIANTS[game.variant];
  return (
    <main className={layout.table}>
      <Title>Well done · Tixy</Title>
      <div className={layout.pad}>
        <Pad variant={variant} card={cardOf(seat.filled)} total={seat.total} />
      </div>
      <div className={styles.end}>
        <h1 ref={takeFocus} tabIndex={-1}>
          Well done!
        </h1>
        <p>
          <Icon name="cup" size="1em" />
          <span className="spoken">Total</span> {figure(seat.total)}
        </p>
        <button
          type="button"
          className={button.brass}
          onClick={() => navigate({ to: "/", search: { variant: variant.id } })}
        >
          <Icon name="again" /> Play again
        </button>
      </div>
      {cheering && <Celebration onEnd={() => setCheering(false)} />}
    </main>
  );
}
