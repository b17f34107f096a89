import { FACES, type Face, type Row, type Section, type Variant } from "@tixy/rules";

/** The sections of each table on the pad. A plain card of one column is folded, to fit a phone. */
export function sheetsOf({ columns, sections, awards }: Variant): (readonly Section[])[] {
  const folds = columns.length === 1 && sections.length > 1 && !awards;
  return folds ? [sections.slice(0, 1), sections.slice(1)] : [sections];
}

/** How many lines high the pad is: a heading, the rows, their sums or awards, and the totals. */
export function linesOf(variant: Variant): number {
  const heights = sheetsOf(variant).map((sheet, index, { length }) => {
    const sums = variant.awards?.filter(({ rowId }) => !rowId).length ?? sheet.length;
    const extra = variant.extraBonus && index === length - 1 ? 1 : 0;
    const totals = index === 0 ? 1 : 0;
    return 1 + sheet.flatMap((section) => section.rows).length + sums + extra + totals;
  });
  return Math.max(...heights);
}

export const PICTURES_ACROSS = 4;

/** The box ids as they lie on the pad: the lanes from left to right, each from the top. */
function lanesOf(variant: Variant): string[][] {
  if (variant.forChildren) {
    return Array.from({ length: PICTURES_ACROSS }, (_, lane) =>
      [...variant.boxes.keys()].filter((_, at) => at % PICTURES_ACROSS === lane),
    );
  }
  return sheetsOf(variant).flatMap((sheet) =>
    variant.columns.map((column) =>
      sheet.flatMap(({ rows }) => rows.map((row) => variant.boxId(column, row.id))),
    ),
  );
}

const STEPS: Record<string, readonly [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The box that an arrow key leads to: the same one at an edge, and none for any other key. */
export function neighbour(variant: Variant, boxId: string, key: string): string | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const lanes = lanesOf(variant);
  const across = lanes.findIndex((lane) => lane.includes(boxId));
  const down = lanes[across]?.indexOf(boxId) ?? 0;
  const lane = lanes[across + step[0]];
  return lane?.[Math.min(down + step[1], lane.length - 1)] ?? boxId;
}

/** The one face that a row collects, if it is such a row: no other face scores there. */
export function faceOf(variant: Variant, row: Row): Face | undefined {
  const turn = { rollsUsed: 1, card: new Map() };
  const scoring = FACES.filter((face) => row.score(Array(variant.dice).fill(face), turn) > 0);
  return scoring.length === 1 ? scoring[0] : undefined;
}
