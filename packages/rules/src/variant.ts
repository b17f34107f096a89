import type { Hand } from "./hand.ts";

/** The points in each filled box, by box id, in the order in which they were scored. */
export type Card = ReadonlyMap<string, number>;

/** What a score may depend on besides the hand. */
export interface Turn {
  readonly rollsUsed: number;
  readonly card: Card;
}

export interface Row {
  readonly id: string;
  readonly name: string;
  /** How the row scores, in a sentence for players. */
  readonly rule: string;
  /** A hand that shows the rule well. */
  readonly example: Hand;
  score(hand: Hand, turn: Turn): number;
}

/** `down` and `up` take their rows in order, `free` in any order, `call` only when announced. */
export type FillOrder = "down" | "free" | "up" | "call";

export interface Column {
  readonly id: string;
  readonly name: string;
  readonly order: FillOrder;
}

export interface Bonus {
  /** The sum of the section's boxes that earns it. */
  readonly threshold: number;
  readonly points: number;
}

/** Rows that are added up together, once in each column. */
export interface Section {
  readonly id: string;
  readonly name: string;
  readonly rows: readonly Row[];
  readonly bonus?: Bonus;
  /** Replaces the plain sum. */
  readonly formula?: {
    /** For players, such as "(High − Low) × Ones". */
    readonly text: string;
    /** Reads any row of the column, and gives undefined while a box that it needs is open. */
    value(pointsIn: (rowId: string) => number | undefined): number | undefined;
  };
}

export interface Box {
  readonly id: string;
  /** For players, such as "Ones in the Down column". */
  readonly name: string;
  readonly column: Column;
  readonly row: Row;
}

export interface VariantDefinition<Id extends string = string> {
  readonly id: Id;
  readonly name: string;
  /** One line that says what sets the variant apart. */
  readonly summary: string;
  readonly dice: number;
  /** What players call a hand of all dice alike. */
  readonly allAlikeName: string;
  /** Left out for a card of one column, whose box ids are its row ids. */
  readonly columns?: readonly Column[];
  readonly sections: readonly Section[];
  /** A rule of the variant's own that closes an open box to this hand, as a joker does: says why. */
  forbids?(box: Box, hand: Hand, card: Card): string | undefined;
  /** Points that scoring this hand earns outside any box. */
  extraBonus?(hand: Hand, card: Card): number;
  /** Turns the sum of the card into the result, for a variant that is played for points. */
  result?(sum: number, card: Card): number;
}

export interface Variant<Id extends string = string> extends VariantDefinition<Id> {
  readonly columns: readonly Column[];
  /** Top to bottom. */
  readonly rows: readonly Row[];
  /** By id, column by column. */
  readonly boxes: ReadonlyMap<string, Box>;
  boxId(column: Column, rowId: string): string;
}

const ONLY_COLUMN: Column = { id: "score", name: "Score", order: "free" };

export function defineVariant<Id extends string>(definition: VariantDefinition<Id>): Variant<Id> {
  const columns = definition.columns ?? [ONLY_COLUMN];
  const rows = definition.sections.flatMap((section) => section.rows);
  const boxId = (column: Column, rowId: string) =>
    column === ONLY_COLUMN ? rowId : `${column.id}.${rowId}`;
  const boxes = columns.flatMap((column) =>
    rows.map((row) => ({
      id: boxId(column, row.id),
      name: column === ONLY_COLUMN ? row.name : `${row.name} in the ${column.name} column`,
      column,
      row,
    })),
  );
  return { ...definition, columns, rows, boxId, boxes: new Map(boxes.map((box) => [box.id, box])) };
}
