import { FACES, type Face, type Row, type Section, type Variant } from "@tixy/rules";

/** The sections of each table on the pad. A card of one column is folded in two, to fit a phone. */
export function sheetsOf({ columns, sections }: Variant): (readonly Section[])[] {
  const folds = columns.length === 1 && sections.length > 1;
  return folds ? [sections.slice(0, 1), sections.slice(1)] : [sections];
}

/** How many lines high the pad is: a heading, the rows, a sum for each section, and the totals. */
export function linesOf(variant: Variant): number {
  const heights = sheetsOf(variant).map((sheet, index) => {
    const totals = index === 0 ? 1 : 0;
    return 1 + sheet.flatMap((section) => section.rows).length + sheet.length + totals;
  });
  return Math.max(...heights);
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
  const lanes = sheetsOf(variant).flatMap((sheet) =>
    variant.columns.map((column) =>
      sheet.flatMap(({ rows }) => rows.map((row) => variant.boxId(column, row.id))),
    ),
  );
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
