import { memory } from "../browser/memory.ts";
import { Switch } from "../design/Switch.tsx";

/** Whether the player wants only the outcome of each CPU turn. */
export const skipsCpuTurns = memory<boolean>("localStorage", "skips-cpu-turns");

export function WatchSwitch() {
  return (
    <Switch
      label="Watch the CPU’s turns"
      hint="Roll by roll, and you can skip any of them."
      defaultChecked={!skipsCpuTurns.recall()}
      onChange={({ target }) => skipsCpuTurns.remember(!target.checked)}
    />
  );
}
