import styles from "./HexFigure.module.css";

/** A seed or its hash, laid out so that one can be compared by eye and copied in one click. */
export function HexFigure({ label, hex }: { label: string; hex: string }) {
  return (
    <dl className={styles.figure}>
      <dt>{label}</dt>
      <dd>
        <code>{hex}</code>
      </dd>
    </dl>
  );
}
