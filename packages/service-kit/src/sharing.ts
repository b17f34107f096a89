import { setImmediate as nextTurn } from "node:timers/promises";

/**
 * Those who ask the same at the same moment share one read. Nothing is kept: every read begins
 * after all who get its answer have asked.
 */
export function sharingReads<Question, Answer>(
  read: (question: Question) => Promise<Answer>,
): (question: Question) => Promise<Answer> {
  const waiting = new Map<string, Promise<Answer>>();
  return (question) => {
    const key = JSON.stringify(question);
    const answer =
      waiting.get(key) ??
      nextTurn().then(() => {
        waiting.delete(key);
        return read(question);
      });
    waiting.set(key, answer);
    return answer;
  };
}
