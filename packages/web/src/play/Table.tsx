import {
  extraBonusIn,
  HOUSE_VARIANT,
  total as totalOf,
  type Variant,
  type VariantId,
} from "@tixy/rules";
import { useEffect, useState } from "react";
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
import { warmUp } from "../sound/cue.ts";
import { SoundButton } from "../sound/SoundButton.tsx";
import { useStore } from "../store.ts";
import { useTip } from "../tips/use-tip.ts";
import { AboutGame } from "./AboutGame.tsx";
import { Actions } from "./Actions.tsx";
import { Celebration } from "./Celebration.tsx";
import { DiceTray } from "./DiceTray.tsx";
import { KeyLine, KeyList } from "./KeyList.tsx";
import { LivePad } from "./LivePad.tsx";
import { turnAt } from "./mirror.ts";
import { PromptLine } from "./PromptLine.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Stakes } from "./Stakes.tsx";
import type { Sitting } from "./sitting.ts";
import styles from "./Table.module.css";
import { awaitsPartner } from "./team-prompt.ts";
import { cardOf, turnNumber } from "./turn.ts";
import { useControls } from "./use-controls.ts";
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
  const [dialog, setDialog] = useState<"about" | "keys">();
  // Here, so that it outlasts a look at another seat's pad.
  const [cursor, setCursor] = useState("");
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
  const tip = useTip(turn, Boolean(visited || waiting || state.objection));
  useEffect(() => void warmUp(), []);
  const { roll, toggleDie, score, shortcuts } = useControls({
    sitting,
    variant,
    turn,
    total: padTotal,
    comeBack: visited && (() => visit(undefined)),
    dismissTip: tip?.dismiss,
    more: extras?.shortcut,
    listKeys: () => setDialog("keys"),
  });

  return (
    <main
      className={styles.table}
      data-locked={locked}
      data-tip={tip?.about}
      data-aside={Boolean(extras?.aside)}
    >
      <Title>{game ? `${variant.name} game · Tixy` : "Tixy · dice you can trust"}</Title>
      <div className={styles.head}>
        {game ? (
          <Scoreboard
            variant={variant}
            turn={company ? game.turn : turnNumber(variant, turn.position.card.size)}
            total={total}
          >
            {!locked && <SoundButton className={styles.sound} />}
            {!locked && (
              <button
                type="button"
                className={button.icon}
                aria-label="About this game"
                aria-haspopup="dialog"
                onClick={() => setDialog("about")}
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
            cursor={cursor}
            onCursor={setCursor}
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
              tip={tip}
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
              onScore={score}
            >
              {extras?.extraAction}
            </Actions>
          </>
        )}
        <div className={styles.keys}>
          <KeyLine shortcuts={shortcuts} />
        </div>
      </div>
      {extras?.aside}
      {state.celebrated !== null && (
        <Celebration
          key={state.celebrated}
          word={variant.allAlikeName}
          onEnd={sitting.endCelebration}
        />
      )}
      {dialog === "keys" && <KeyList shortcuts={shortcuts} onClose={() => setDialog(undefined)} />}
      {dialog === "about" && game && (
        <AboutGame
          variant={variant}
          game={game}
          settings={company?.settings}
          wayOut={company?.wayOut}
          onKeys={() => setDialog("keys")}
          onAbandoned={sitting.show}
          onClose={() => setDialog(undefined)}
        />
      )}
    </main>
  );
}
