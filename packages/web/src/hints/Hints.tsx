import { VARIANTS } from "@tixy/rules";
import { useEffect, useState } from "react";
import { ask } from "../api/client.ts";
import button from "../design/button.module.css";
import { Loading, Trouble } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { type AdvisedFragment, HintDocument } from "../generated/api.ts";
import type { Game } from "../play/dealer.ts";
import { figure } from "../wording.ts";
import { adviceName, roundedFor, worthIn } from "./advice.ts";
import styles from "./Hints.module.css";

const SHOWN_AT_FIRST = 6;

let lastAsked: Promise<unknown> = Promise.resolve();

/**
 * The question is the same for every hand. So it goes past the cache, and waits for the one before
 * it, whose answer it would otherwise share.
 */
function askForHints(gameId: string) {
  const asked = lastAsked.then(() => ask(HintDocument, { gameId }));
  lastAsked = asked.catch(() => "Its asker is told.");
  return asked;
}

interface Props {
  game: Game;
  onTake(advice: AdvisedFragment): void;
}

/** The hints for one hand. It needs a new key for each. */
export function Hints({ game: { id: gameId, variant: variantId, mySeat }, onTake }: Props) {
  const [answer, setAnswer] = useState<{ hints?: AdvisedFragment[]; error?: unknown }>();
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => {
    if (answer) return;
    askForHints(gameId).then(
      ({ hint }) => setAnswer({ hints: hint ?? [] }),
      (error: unknown) => setAnswer({ error }),
    );
  }, [gameId, answer]);

  if (!answer) return <Loading lines={4} />;
  const { hints, error } = answer;
  if (!hints) return <Trouble error={error} onRetry={() => setAnswer(undefined)} />;
  const variant = VARIANTS[variantId];
  const best = hints[0]?.expected ?? 0;
  if (!mySeat?.rollsUsed) {
    return (
      <p>
        Roll first. With best play from here, expect a final total of{" "}
        <b>{worthIn(variant, best)}</b>.
      </p>
    );
  }
  return (
    <>
      <p className={paper.aside}>
        The final total to expect after each move. Choose one to set it up.
      </p>
      <ol className={styles.hints} aria-label="Moves, best first">
        {hints.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((advice) => {
          const name = adviceName(variant, mySeat.dice, advice);
          const loss = roundedFor(variant, advice.expected) - roundedFor(variant, best);
          const isBest = loss === 0;
          return (
            <li key={name}>
              <button type="button" data-best={isBest} onClick={() => onTake(advice)}>
                <span>{name}</span> <b>{worthIn(variant, advice.expected)}</b>{" "}
                <small>{isBest ? "best" : worthIn(variant, loss)}</small>
              </button>
            </li>
          );
        })}
      </ol>
      {hints.length > SHOWN_AT_FIRST && (
        <button type="button" className={button.quiet} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Only the best moves" : `All ${figure(hints.length)} moves`}
        </button>
      )}
    </>
  );
}
