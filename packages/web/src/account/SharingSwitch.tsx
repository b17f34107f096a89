import type { ComponentProps } from "react";
import { Switch } from "../design/Switch.tsx";

export function SharingSwitch(input: ComponentProps<"input">) {
  return (
    <Switch
      {...input}
      label="Show my games on the boards"
      hint="Anyone can see your best games there, and the statistics on your profile."
    />
  );
}
