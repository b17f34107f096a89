import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { soundOn } from "../play/preferences.ts";
import { useStore } from "../store.ts";
import { toggleSound } from "./toggle.ts";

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
