import { type ComponentProps, useId } from "react";
import paper from "./paper.module.css";
import styles from "./Switch.module.css";

type Props = ComponentProps<"input"> & { label: string; hint?: string };

export function Switch({ label, hint, ...input }: Props) {
  const id = useId();
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      {/* biome-ignore lint/a11y/useAriaPropsForRole: a checkbox reports its own state */}
      <input {...input} id={id} type="checkbox" role="switch" aria-describedby={`${id}-hint`} />
      <p id={`${id}-hint`} className={paper.aside}>
        {hint}
      </p>
    </div>
  );
}
