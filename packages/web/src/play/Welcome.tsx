import type { Variant, VariantId } from "@tixy/rules";
import { Tabs } from "../design/Tabs.tsx";
import { ALL_VARIANTS } from "../variant-name.ts";
import styles from "./Welcome.module.css";

export function Welcome({ variant }: { variant: Variant<VariantId> }) {
  return (
    <div className={styles.welcome}>
      <div className={styles.greeting}>
        <h1>The table is set.</h1>
        <p>No account needed, and every roll can be verified.</p>
      </div>
      <Tabs
        label="Game to play"
        choices={ALL_VARIANTS}
        chosen={variant}
        nameOf={({ name }) => name}
        linkTo={({ id }) => ({ to: "/", search: { variant: id } })}
      />
    </div>
  );
}
