import { type Box, type Card, columnTotal, type Variant } from "@tixy/rules";
import type { ReactNode } from "react";
import { Icon } from "../design/Icon.tsx";
import { FlatDie } from "../dice/FlatDie.tsx";
import { figure } from "../wording.ts";
import { faceOf, linesOf, sheetsOf } from "./layout.ts";
import styles from "./Pad.module.css";
import { SectionSums } from "./SectionSums.tsx";

interface Props {
  variant: Variant;
  card: Card;
  total: number;
  /** What stands in a box while the game is on. A pad that is only read shows the points. */
  renderBox?(box: Box): ReactNode;
}

function ColumnHeads({ variant }: { variant: Variant }) {
  return variant.columns.map((column) => (
    <th key={column.id} scope="col">
      {variant.columns.length === 1 ? (
        <span className="spoken">{column.name}</span>
      ) : (
        <span className={styles.column}>
          <Icon name={column.order} size="1.05em" />
          {column.name}
        </span>
      )}
    </th>
  ));
}

/** The scorecard of any variant. It takes the height of its parent. */
export function Pad({ variant, card, total, renderBox }: Props) {
  const sheets = sheetsOf(variant);
  const folded = sheets.length > 1;
  const written = ({ id }: Box) => {
    const points = card.get(id);
    return points !== undefined && <span className={styles.written}>{figure(points)}</span>;
  };

  return (
    <section
      className={styles.pad}
      aria-label="Score pad"
      data-folded={folded}
      style={{ "--lines": linesOf(variant) }}
    >
      {sheets.map((sections, index) => {
        const title = folded ? sections.map(({ name }) => name).join(", ") : variant.name;
        return (
          <div key={title} className={styles.sheet}>
            <table aria-label={title}>
              <thead>
                <tr>
                  <th scope="col" className={styles.title}>
                    {title}
                  </th>
                  <ColumnHeads variant={variant} />
                </tr>
              </thead>
              {sections.map((section) => (
                <tbody key={section.id}>
                  {section.rows.map((row) => {
                    const face = faceOf(variant, row);
                    return (
                      <tr key={row.id}>
                        <th scope="row" title={row.rule}>
                          <span className={styles.row}>
                            {face && <FlatDie face={face} />}
                            {row.name}
                          </span>
                        </th>
                        {variant.columns.map((column) => {
                          const box = variant.boxes.get(variant.boxId(column, row.id));
                          return <td key={column.id}>{box && (renderBox ?? written)(box)}</td>;
                        })}
                      </tr>
                    );
                  })}
                  <SectionSums variant={variant} card={card} section={section} />
                </tbody>
              ))}
              {!folded && (
                <tfoot>
                  <tr>
                    <th scope="row">Totals</th>
                    {variant.columns.map((column) => (
                      <td key={column.id}>{figure(columnTotal(variant, card, column))}</td>
                    ))}
                  </tr>
                </tfoot>
              )}
            </table>
            {folded && index === 0 && (
              <p className={styles.total}>
                Total <b>{figure(total)}</b>
              </p>
            )}
          </div>
        );
      })}
    </section>
  );
}
