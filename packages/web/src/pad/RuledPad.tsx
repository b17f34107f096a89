import { awardTallies, columnTotal, extraBonusIn, type Variant } from "@tixy/rules";
import { Icon } from "../design/Icon.tsx";
import { FlatDie } from "../dice/FlatDie.tsx";
import { figure, resultLabel } from "../wording.ts";
import { AwardCells } from "./AwardCells.tsx";
import { faceOf, linesOf, sheetsOf } from "./layout.ts";
import styles from "./Pad.module.css";
import type { PadProps } from "./Pad.tsx";
import { ExtraSum, SectionSums } from "./SectionSums.tsx";

function ColumnHeads({ variant }: { variant: Variant }) {
  const { columns, fillsLeftToRight, awards } = variant;
  return (
    <>
      {columns.map(({ id, name, order }) => (
        <th key={id} scope="col" data-order={order}>
          <span className={columns.length === 1 ? "spoken" : styles.column}>
            {!fillsLeftToRight && <Icon name={order} size="1.05em" />}
            {name}
          </span>
        </th>
      ))}
      {awards &&
        ["Goal", resultLabel(variant)].map((head) => (
          <th key={head} scope="col" className={styles.award} data-award>
            {head}
          </th>
        ))}
    </>
  );
}

function Totals({ variant, card, total }: PadProps) {
  const { columns, awards } = variant;
  return (
    <tfoot>
      {awards ? (
        <tr>
          <th scope="row" colSpan={columns.length + 2}>
            {resultLabel(variant)} in all
          </th>
          <td className={styles.result}>{figure(total)}</td>
        </tr>
      ) : (
        <tr>
          <th scope="row">Totals</th>
          {columns.map((column) => (
            <td key={column.id}>{figure(columnTotal(variant, card, column))}</td>
          ))}
        </tr>
      )}
    </tfoot>
  );
}

export function RuledPad({ variant, card, total, renderBox }: Required<PadProps>) {
  const sheets = sheetsOf(variant);
  const folded = sheets.length > 1;
  const awards = awardTallies(variant, card);
  const forPoints = awards.length > 0;

  return (
    <section
      className={styles.pad}
      aria-label="Score pad"
      data-folded={folded}
      data-awards={forPoints}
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
                          return <td key={column.id}>{box && renderBox(box)}</td>;
                        })}
                        {forPoints && (
                          <AwardCells award={awards.find(({ rowId }) => rowId === row.id)} />
                        )}
                      </tr>
                    );
                  })}
                  {!forPoints && <SectionSums variant={variant} card={card} section={section} />}
                </tbody>
              ))}
              {awards
                .filter(({ rowId }) => !rowId)
                .map((award) => (
                  <tbody key={award.label}>
                    <tr>
                      <th scope="row" colSpan={variant.columns.length + 1} className={styles.whole}>
                        {award.label}
                      </th>
                      <AwardCells award={award} />
                    </tr>
                  </tbody>
                ))}
              {index === sheets.length - 1 && (
                <ExtraSum variant={variant} earned={extraBonusIn(variant, card, total)} />
              )}
              {!folded && <Totals variant={variant} card={card} total={total} />}
            </table>
            {folded && index === 0 && (
              <p className={styles.total}>
                {resultLabel(variant)} <b>{figure(total)}</b>
              </p>
            )}
          </div>
        );
      })}
    </section>
  );
}
