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
import type { Company, Extras } from "../seats/company.ts";
import { SeatPad } from "../seats/SeatPad.tsx";
import { SeatStrip } from "../seats/SeatStrip.tsx";
import { useVisit } from "../seats/use-visit.ts";
import { Visit } from "../seats/Visit.tsx";
import { waitingWords } from "../seats/waiting.ts";
import { Title } from "../shell/Title.tsx";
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
import { awaitsPartner } from "./team-prompt.ts";
import { cardOf, turnNumber } from "./turn.ts";
import { Welcome } from "./Welcome.tsx";

interface Props {
  sitting: Sitting;
  variant: Variant<VariantId>;
  /** Whether two players share the card at this device. */
  teams?: boolean;
  company?: Company;
  extras?: Extras;
}

export function Table({ sitting, variant, teams = false, company, extras = company }: Props) {
  const state = useStore(sitting.store);
  const [aboutOpen, setAboutOpen] = useState(false);
  const { game, throwing } = state;
  const turn = { ...turnAt(state, variant), ...(teams && { part: "pair" as const }) };
  const total = game?.mySeat?.total ?? 0;
  // The pad shows a score before the site has answered, and its sums must agree with it.
  const extraBonus = extraBonusIn(variant, cardOf(game?.mySeat?.filled ?? []), total);
  const padTotal = totalOf(variant, { card: turn.position.card, extraBonus });
  const locked = useLocked();
  const lucky = useLuckyDie(variant, game?.id);
  const hasStakes =
    variant.id === HOUSE_VARIANT || game?.mode === "RE_PLAY" || game?.mode === "PRACTICE" || teams;
  const { visited, visit } = useVisit(company, game);
  const waiting = company && waitingWords(company.seats, state);

  // A key never acts on dice that are out of sight: it brings them back.
  function roll() {
    if (visited) visit(undefined);
    else if (turn.part === "keeper") void sitting.passKeep(variant);
    else void sitting.roll(variant, teams);
  }
  const toggleDie = (at: number) => (visited ? visit(undefined) : sitting.toggleDie(variant, at));
  const openAbout = () => setAboutOpen(!locked);
  useKeys({ dice: variant.dice, roll, toggleDie, dropPick: sitting.dropPick, help: openAbout });

  return (
    <main className={styles.table} data-locked={locked} data-aside={Boolean(extras?.aside)}>
      <Title>{game ? `${variant.name} game · Tixy` : "Tixy · dice you can trust"}</Title>
      <div className={styles.head}>
        {game ? (
          <Scoreboard
            variant={variant}
            turn={company ? game.turn : turnNumber(variant, turn.position.card.size)}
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
          <Welcome variant={variant} teams={teams} choosable={!locked} />
        )}
      </div>
      {company ? (
        <SeatStrip
          seats={company.seats}
          mineId={game?.mySeat?.id}
          shownId={visited?.id ?? game?.mySeat?.id}
          onShow={visit}
        />
      ) : (
        hasStakes && <Stakes game={game} lucky={lucky} pairTurn={teams ? turn : undefined} />
      )}
      <div className={styles.pad}>
        {visited ? (
          <SeatPad variant={variant} seat={visited} />
        ) : (
          <LivePad
            turn={turn}
            lucky={lucky}
            total={padTotal}
            onTap={(box) => sitting.tapBox(variant, box)}
          />
        )}
      </div>
      <div className={styles.hand}>
        {visited ? (
          <Visit
            variant={variant}
            seat={visited}
            hidden={Boolean(game?.sameDice) && game?.mySeat?.status === "PLAYING"}
            show={company?.show}
            onBack={() => visit(undefined)}
          />
        ) : (
          <>
            <DiceTray
              turn={turn}
              lying={state.lying}
              throwing={throwing}
              onTap={turn.position.rollsUsed === 0 ? roll : toggleDie}
            />
            <PromptLine
              turn={turn}
              objection={state.objection}
              waiting={waiting}
              onDrop={sitting.dropPick}
            >
              {(turn.resting || awaitsPartner(turn)) &&
                game?.mySeat?.status !== "FORFEITED" &&
                company?.whileWaiting}
            </PromptLine>
            <Actions
              turn={turn}
              started={Boolean(game) || locked}
              busy={throwing !== null}
              onRoll={roll}
              onScore={() => sitting.score(variant)}
            >
              {extras?.extraAction}
            </Actions>
          </>
        )}
        <div className={styles.keys}>
          <KeyList dice={variant.dice} brief />
        </div>
      </div>
      {extras?.aside}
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
          settings={company?.settings}
          wayOut={company?.wayOut}
          onAbandoned={sitting.show}
          onClose={() => setAboutOpen(false)}
        />
      )}
    </main>
  );
}
