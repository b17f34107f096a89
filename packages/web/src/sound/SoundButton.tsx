import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { tell } from "../news/news.ts";
import { soundOn } from "../play/preferences.ts";
import { useStore } from "../store.ts";

export function toggleSound(): void {
  soundOn.set(!soundOn.get());
  tell({ words: soundOn.get() ? "Sound on." : "Sound off.", cue: "score" });
}

export function SoundButton({ className = "" }: { className?: string }) {
  const on = useStore(soundOn);
  return (
    <button
      type="button"
      className={`${button.icon} ${className}`}
      aria-label="Sound"
      aria-pressed={on}
      onClick={toggleSound}
    >
      <Icon name={on ? "sound" : "silence"} />
    </button>
  );
}
