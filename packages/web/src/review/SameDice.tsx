import type { Mode, Variant } from "@tixy/rules";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import paper from "../design/paper.module.css";
import type { ReviewedFragment } from "../generated/api.ts";
import results from "../results/Results.module.css";
import { SeatPad } from "../seats/SeatPad.tsx";
import { dayEnd, figure, result } from "../wording.ts";

interface Props {
  variant: Variant;
  mode: Mode;
  review: ReviewedFragment;
}

function against(lead: number): string {
  if (lead === 0) return "just what you did";
  return `${figure(Math.abs(lead))} ${lead > 0 ? "more" : "less"} than you`;
}

/** The engine's own game. */
export function SameDice({ variant, mode, review: { engineGame, total } }: Props) {
  return (
    <>
      <section className={paper.card}>
        <h2>The engine on your dice</h2>
        {engineGame ? (
          <p>
            It scores <b>{result(variant, engineGame.total)}</b>,{" "}
            {against(engineGame.total - total)}. It cannot see a roll coming either, so the best
            moves do not always end highest.
          </p>
        ) : (
          <Note picture={<Icon name="clock" />}>
            Its game would give the dice away, so it appears once{" "}
            {mode === "DAILY" ? `the day has closed, at ${dayEnd()}` : "everyone has finished"}.
          </Note>
        )}
      </section>
      {engineGame && (
        <section className={results.pad} aria-label="The engine’s pad">
          <SeatPad variant={variant} seat={engineGame} />
        </section>
      )}
    </>
  );
}
