import { Dialog } from "../design/Dialog.tsx";
import { useStore } from "../store.ts";
import styles from "./KeyList.module.css";
import { isCharacter } from "./keys.ts";
import { PreferenceSwitch } from "./PreferenceSwitch.tsx";
import { shortcutsOn } from "./preferences.ts";
import type { Shortcut } from "./shortcuts.ts";

interface Props {
  shortcuts: readonly Shortcut[];
}

/** The few keys that play a game, in one line. */
export function KeyLine({ shortcuts }: Props) {
  const characters = useStore(shortcutsOn);
  const working = shortcuts.filter(({ keys }) => characters || !keys?.some(isCharacter));
  return (
    <ul className={styles.line} aria-label="Keys">
      {working.map(
        ({ label, brief }) =>
          brief && (
            <li key={label}>
              <kbd>{label}</kbd> {brief}
            </li>
          ),
      )}
    </ul>
  );
}

export function KeyList({ shortcuts, onClose }: Props & { onClose(): void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className={styles.list}>
        {shortcuts.map(({ label, effect }) => (
          <div key={label}>
            <dt>
              <kbd>{label}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <PreferenceSwitch
        of={shortcutsOn}
        label="Letter and digit keys"
        hint="Turn them off if speech input presses them by accident."
      />
    </Dialog>
  );
}
