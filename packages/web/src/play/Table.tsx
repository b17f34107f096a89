import {
  extraBonusIn,
  HOUSE_VARIANT,
  total as totalOf,
  type Variant,
  type VariantId,
} from "@tixy/rules";
import { useState } from "react";
import { useLocked } from "../children/lock.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { useLuckyDie } from "../pips/lucky-die.ts";
import { useStore } from "../store.ts";
import { AboutGame } from "./AboutGame.tsx";
import { Actions } from "./Actions.tsx";
import { Celebration } from "./Celebration.tsx";
import { DiceTray } from "./DiceTray.tsx";
import { KeyList, useKeys } from "./keys.tsx";
import { LivePad } from "./LivePad.tsx";
import { PromptLine } from "./PromptLine.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Stakes } from "./Stakes.tsx";
import { type Sitting, turnAt } from "./sitting.ts";
import styles from "./Table.module.css";
import { cardOf, turnNumber } from "./turn.ts";
import { Welcome } from "./Welcome.tsx";

interface Props {
  sitting: Sitting;
  variant: Variant<VariantId>;
}

export function Table({ sitting, variant }: Props) {
  const state = useStore(sitting.store);
  const [aboutOpen, setAboutOpen] = useState(false);
  const { game, throwing } = state;
  const turn = turnAt(state, variant);
  const total = game?.mySeat?.total ?? 0;
  // The pad shows a score before the site has answered, and its sums must agree with it.
  const extraBonus = extraBonusIn(variant, cardOf(game?.mySeat?.filled ?? []), total);
  const padTotal = totalOf(variant, { card: turn.position.card, extraBonus });
  const locked = useLocked();
  const lucky = useLuckyDie(variant, game?.id);
  const hasStakes = variant.id === HOUSE_VARIANT || game?.mode === "RE_PLAY";

  const roll = () => void sitting.roll(variant);
  const toggleDie = (at: number) => sitting.toggleDie(variant, at);
  const openAbout = () => setAboutOpen(!locked);
  useKeys({ dice: variant.dice, roll, toggleDie, dropPick: sitting.dropPick, help: openAbout });

  return (
    <main className={styles.table} data-locked={locked}>
      <title>{game ? `${variant.name} game · Tixy` : "Tixy · dice you can trust"}</title>
      <div className={styles.head}>
        {game ? (
          <Scoreboard
            variant={variant}
            turn={turnNumber(variant, turn.position.card.size)}
            total={total}
          >
            {!locked && (
              <button
                type="button"
                className={button.icon}
                aria-label="About this game"
                onClick={openAbout}
              >
                <Icon name="info" />
              </button>
            )}
          </Scoreboard>
        ) : (
          <Welcome variant={variant} choosable={!locked} />
        )}
      </div>
      {hasStakes && <Stakes game={game} lucky={lucky} />}
      <div className={styles.pad}>
        <LivePad
          turn={turn}
          lucky={lucky}
          total={padTotal}
          onTap={(box) => sitting.tapBox(variant, box)}
        />
      </div>
      <div className={styles.hand}>
        <DiceTray
          turn={turn}
          lying={state.lying}
          throwing={throwing}
          onTap={turn.position.rollsUsed === 0 ? roll : toggleDie}
        />
        <PromptLine turn={turn} objection={state.objection} onDrop={sitting.dropPick} />
        <Actions
          turn={turn}
          started={Boolean(game) || locked}
          busy={throwing !== null}
          onRoll={roll}
          onScore={() => sitting.score(variant)}
        />
        <div className={styles.keys}>
          <KeyList dice={variant.dice} brief />
        </div>
      </div>
      <p className="spoken" role="status" aria-label="What happened">
        {state.news}
      </p>
      {state.celebrated !== null && (
        <Celebration
          key={state.celebrated}
          word={variant.allAlikeName}
          onEnd={sitting.endCelebration}
        />
      )}
      {aboutOpen && (
        <AboutGame
          variant={variant}
          game={game}
          onAbandoned={sitting.show}
          onClose={() => setAboutOpen(false)}
        />
      )}
    </main>
  );
}
