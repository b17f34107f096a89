import { Switch } from "../design/Switch.tsx";
import { type Store, useStore } from "../store.ts";

interface Props {
  of: Store<boolean>;
  label: string;
  hint?: string;
  /** Called once it has been switched on. */
  onOn?(): void;
}

export function PreferenceSwitch({ of, onOn, ...words }: Props) {
  return (
    <Switch
      {...words}
      checked={useStore(of)}
      onChange={({ target }) => {
        of.set(target.checked);
        if (target.checked) onOn?.();
      }}
    />
  );
}
