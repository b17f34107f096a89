import { tell } from "../news/news.ts";
import { soundOn } from "../play/preferences.ts";

export function toggleSound(): void {
  soundOn.set(!soundOn.get());
  tell({ words: soundOn.get() ? "Sound on." : "Sound off.", cue: "score" });
}
