import { PreferenceSwitch } from "../play/PreferenceSwitch.tsx";
import { watchesCpu } from "../play/preferences.ts";

export function WatchSwitch() {
  return (
    <PreferenceSwitch
      of={watchesCpu}
      label="Watch the CPU’s turns"
      hint="Roll by roll, and you can skip any of them."
    />
  );
}
