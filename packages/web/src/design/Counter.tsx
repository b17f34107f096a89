import styles from "./Counter.module.css";

/** Made on first use, since that is slow. */
let graphemes: Intl.Segmenter | undefined;

const hueOf = (name: string) => [...name].reduce((hue, c) => (hue * 31 + c.charCodeAt(0)) % 360, 0);

/** A player's playing piece, in a colour that follows from their name. Words go beside it. */
export function Counter({ name, online }: { name: string; online?: boolean | null | undefined }) {
  graphemes ??= new Intl.Segmenter();
  return (
    <span
      className={styles.counter}
      style={{ "--hue": hueOf(name) }}
      data-initial={graphemes.segment(name).containing(0)?.segment}
      data-online={online ?? undefined}
      aria-hidden="true"
    />
  );
}
