import styles from "./Spark.module.css";
import { roughly } from "./words.ts";

const SPAN_MS = 10 * 60_000;
/** A new site has little history, and a chart of ten minutes would show it as a speck. */
const LEAST_SPAN_MS = 60_000;
const STEP_MS = 5000;

interface Props {
  label: string;
  unit: string;
  /** Over the last minute. */
  now: number | null | undefined;
  points: readonly { at: string; value: number | null | undefined; errors: number }[];
  /** The time that every chart on the page covers, in Unix milliseconds. */
  span: { from: number; to: number };
}

export function spanOf(times: readonly string[]): Props["span"] {
  const all = times.map((time) => Date.parse(time));
  const to = Math.max(0, ...all) + STEP_MS;
  return { from: Math.max(to - SPAN_MS, Math.min(to - LEAST_SPAN_MS, ...all)), to };
}

/** A bar for each five seconds, so that a silence shows as a gap. One with errors is red. */
export function Spark({ label, unit, now, points, span: { from, to } }: Props) {
  const peak = Math.max(0, ...points.map(({ value }) => value ?? 0));
  const share = (ms: number) => `${(100 * ms) / (to - from)}%`;
  return (
    <figure className={styles.spark}>
      <figcaption>
        {label} <b>{roughly(now, unit)}</b>
      </figcaption>
      <svg aria-hidden="true">
        {points.map(({ at, value, errors }) => {
          const height = 4 + (peak > 0 ? (96 * (value ?? 0)) / peak : 0);
          return (
            <rect
              key={at}
              x={share(Date.parse(at) - from)}
              width={share(0.85 * STEP_MS)}
              y={`${100 - height}%`}
              height={`${height}%`}
              data-errors={errors > 0}
            />
          );
        })}
      </svg>
      <small>peak {roughly(peak, unit)}</small>
    </figure>
  );
}
