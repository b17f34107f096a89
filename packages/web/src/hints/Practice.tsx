import { VARIANTS } from "@tixy/rules";
import { useRef, useState } from "react";
import { useMedia } from "../browser/media.ts";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Icon } from "../design/Icon.tsx";
import { Switch } from "../design/Switch.tsx";
import type { AdvisedFragment } from "../generated/api.ts";
import { tell } from "../news/news.ts";
import type { Game } from "../play/dealer.ts";
import { letter } from "../play/shortcuts.ts";
import type { Sitting } from "../play/sitting.ts";
import { Table } from "../play/Table.tsx";
import { ROOM_FOR_ASIDE } from "../seats/company.ts";
import { adviceName } from "./advice.ts";
import styles from "./Hints.module.css";
import { Hints } from "./Hints.tsx";

/** The play screen with hints: beside the pad where there is room, and else behind a button. */
export function Practice({ sitting, game }: { sitting: Sitting; game: Game }) {
  const wide = useMedia(ROOM_FOR_ASIDE);
  const [asking, setAsking] = useState(false);
  const [hidden, setHidden] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const variant = VARIANTS[game.variant];
  const { move, dice = [], kept = [] } = game.mySeat ?? {};

  function take(advice: AdvisedFragment) {
    setAsking(false);
    const { throwing, scoring } = sitting.store.get();
    // The hand that it was meant for is gone.
    if (throwing || scoring) return;
    const choice = { keep: advice.keep ?? kept, pick: advice.box ?? advice.call ?? null };
    sitting.choose(choice);
    tell({ words: `Ready to ${adviceName(variant, dice, advice)}.` });
  }

  const hints = <Hints key={`${game.id} ${move}`} game={game} onTake={take} />;
  const aside = (
    <section ref={panel} className={styles.aside} aria-label="Hints">
      <Switch
        label="Hints"
        checked={!hidden}
        onChange={({ target }) => setHidden(!target.checked)}
      />
      {hidden ? <p>Make up your own mind, and then switch them on to compare.</p> : hints}
    </section>
  );
  const extraAction = (
    <button
      type="button"
      className={`${button.quiet} ${styles.button}`}
      aria-haspopup="dialog"
      aria-label="Hints"
      onClick={() => setAsking(true)}
    >
      <Icon name="bulb" />
    </button>
  );
  const shortcut = letter("H", "Go to the hints", () => {
    if (!wide) return setAsking(true);
    (panel.current?.querySelector("button") ?? panel.current?.querySelector("input"))?.focus();
  });
  const extras = { shortcut, ...(wide ? { aside } : { extraAction }) };
  return (
    <>
      <Table sitting={sitting} variant={variant} extras={extras} />
      {asking && !wide && (
        <Dialog title="Hints" onClose={() => setAsking(false)}>
          {hints}
        </Dialog>
      )}
    </>
  );
}
