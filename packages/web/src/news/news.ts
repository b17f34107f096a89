import { type Cue, cue } from "../sound/cue.ts";
import { createStore } from "../store.ts";

/** Something that happened at the table: words for a screen reader, a cue for ear and hand. */
export interface News {
  readonly words?: string;
  readonly cue?: Cue;
}

/** Enough for all that one update can bring: three seats' scores, one's own, and the next turn. */
const LINES_KEPT = 6;

export const told = createStore<readonly { id: number; words: string }[]>([]);

let lastId = 0;

export function tell(...news: readonly News[]): void {
  for (const { words, cue: name } of news) {
    if (name) cue(name);
    if (words) told.set([...told.get(), { id: ++lastId, words }].slice(-LINES_KEPT));
  }
}
