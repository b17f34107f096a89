import styles from "./Chart.module.css";

interface Props {
  label: string;
  heads: readonly string[];
  /** The first cell of each row names it. */
  rows: readonly (readonly string[])[];
}

/** The figures behind a chart, for whoever cannot see it or wants them exact. */
export function AsTable({ label, heads, rows }: Props) {
  return (
    <details className={styles.table}>
      <summary>{label} as a table</summary>
      <table aria-label={label}>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([index, [name, ...cells]]) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={heads[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
