import { figure } from "../wording.ts";
import { AsTable } from "./AsTable.tsx";
import styles from "./Chart.module.css";
import { marksFor } from "./scale.ts";

interface Line {
  readonly name: string;
  readonly values: readonly number[];
}

interface Props {
  label: string;
  /** What runs from left to right, and the name of each place along it. */
  along: { readonly name: string; readonly places: readonly string[] };
  line: Line;
  /** Drawn dashed, behind the line. */
  against: Line;
}

const MOST_DOTS = 40;

export function LineChart({ label, along: { name, places }, line, against }: Props) {
  const marks = marksFor([...line.values, ...against.values]);
  const [low, high] = [Math.min(...marks), Math.max(...marks)];
  const x = (place: number) => (places.length > 1 ? (100 * place) / (places.length - 1) : 50);
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const points = ({ values }: Line) => values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const dots = [...line.values.entries()].slice(places.length > MOST_DOTS ? -1 : 0);
  const cell = (value: number | undefined) => (value === undefined ? "" : figure(value));

  return (
    <div className={styles.chart}>
      <p className={styles.legend} aria-hidden="true">
        <span>{line.name}</span>
        <span>{against.name}</span>
      </p>
      {/* The lines stretch to any width, while the words and dots around them keep their size. */}
      <svg
        className={styles.plot}
        role="img"
        aria-label={`${label}. The figures follow as a table.`}
      >
        {marks.map((mark) => (
          <g key={mark}>
            <line x2="100%" y1={`${y(mark)}%`} y2={`${y(mark)}%`} />
            <text x="-9" y={`${y(mark)}%`}>
              {figure(mark)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${points(line)} ${x(line.values.length - 1)},100`} />
          <polyline className={styles.against} points={points(against)} />
          <polyline points={points(line)} />
        </svg>
        {dots.map(([at, value]) => (
          <circle key={at} cx={`${x(at)}%`} cy={`${y(value)}%`} r="4">
            <title>{`${places[at]}: ${figure(value)}`}</title>
          </circle>
        ))}
      </svg>
      <p className={styles.ends} aria-hidden="true">
        <span>{places[0]}</span>
        <span>{places.at(-1)}</span>
      </p>
      <AsTable
        label={label}
        heads={[name, line.name, against.name]}
        rows={places.map((place, at) => [place, cell(line.values[at]), cell(against.values[at])])}
      />
    </div>
  );
}
