import { useEffect, useState } from "react";
import { onReturn } from "../browser/presence.ts";

/**
 * An answer that a running game can do without, asked for again when the player returns. Not
 * `useQuery`, whose cache would repeat any question about a game after each of its moves.
 */
export function useAside<Answer>(question: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    const put = () =>
      question().then(
        (given) => wanted && setAnswer(given),
        () => "The game goes on without it.",
      );
    void put();
    const stop = onReturn(put);
    return () => {
      wanted = false;
      stop();
    };
  }, [question]);
  return answer;
}
