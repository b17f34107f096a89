import { type Hand, ROLLS_PER_TURN, type Variant } from "@tixy/rules";
import button from "../design/button.module.css";
import type { SeatInPlayFragment } from "../generated/api.ts";
import { scoreWords } from "../news/words.ts";
import actions from "../play/Actions.module.css";
import { DiceTray } from "../play/DiceTray.tsx";
import prompt from "../play/PromptLine.module.css";
import { positionOf, turnOf } from "../play/turn.ts";
import type { Show } from "./company.ts";
import { seatName } from "./seat.ts";

interface Props {
  variant: Variant;
  seat: SeatInPlayFragment;
  /** Whether the site keeps this seat's turn from the viewer. */
  hidden: boolean;
  show: Show | undefined;
  onBack(): void;
}

function doingsOf({ variant, seat: { status, rollsUsed, filled }, hidden }: Props): string {
  const last = filled.at(-1);
  if (status === "FORFEITED") return "out of the game.";
  if (hidden) return "this turn is hidden until you have scored it too.";
  if (rollsUsed > 0) return `roll ${rollsUsed} of ${ROLLS_PER_TURN}.`;
  if (!last) return "about to roll.";
  return `last scored ${scoreWords(variant, last)}`;
}

/** Another seat's dice, in the place of the viewer's own. */
export function Visit(props: Props) {
  const { variant, seat, show, onBack } = props;
  const turn = turnOf(variant, positionOf(seat, null), { keep: seat.kept, pick: null });
  return (
    <>
      <DiceTray turn={turn} lying={seat.dice as Hand} throwing={show?.flying ? "flying" : null} />
      {/* A show is quicker than speech, so only its outcome is announced. */}
      <p className={prompt.line} role="status" aria-live={show && "off"} aria-label="Their turn">
        {show ? `${seatName(seat)} ${show.words}` : `${seatName(seat)}: ${doingsOf(props)}`}
      </p>
      <div className={actions.actions} data-large={variant.forChildren}>
        <button
          type="button"
          className={`${button.ivory} ${actions.whole}`}
          data-foremost
          onClick={onBack}
        >
          {show ? "Skip" : "Back to my pad"}
        </button>
      </div>
    </>
  );
}
