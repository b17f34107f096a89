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

/** Points that are earned outside any box. */
export interface ExtraBonus {
  readonly name: string;
  /** For players. */
  readonly rule: string;
  /** What scoring this hand earns, given the card as it was before. */
  earnedBy(hand: Hand, card: Card): number;
}

/** A hand that the player may not place freely. */
export interface Joker {
  readonly name: string;
  /** For players: what makes a hand a joker. */
  readonly rule: string;
  /** For players: where it must go. The first step that is possible applies. */
  readonly steps: readonly string[];
  /** Where this hand must go, or undefined if it is no joker. */
  forces(hand: Hand, card: Card): Forced | undefined;
}

export interface Forced {
  /** The ids of the rows that may take the hand. At least one of them is open. */
  readonly rows: readonly string[];
  /** For the player, as a prompt and as the refusal of any other box. */
  readonly message: string;
}

/** How far a card has come towards an award. */
export interface Progress {
  readonly reached: number;
  /** The figure to aim for next. `reached` can pass it. */
  readonly goal: number;
  /** What `reached` is worth if the game ends there. */
  readonly points: number;
  /** The most that the award can still bring, as far as the filled boxes tell. */
  readonly prize: number;
}

/** One source of the result, in a variant that is played for points. */
export interface Award {
  readonly label: string;
  /** For players. */
  readonly rule: string;
  /** The row whose boxes earn it. Left out for an award that the whole card earns. */
  readonly rowId?: string;
  /** Is given what stands in those of its boxes that are filled. */
  progress(filled: readonly number[]): Progress;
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
  /** Whether a row's boxes must be filled from the first column to the last. */
  readonly fillsLeftToRight?: boolean;
  readonly joker?: Joker;
  readonly extraBonus?: ExtraBonus;
  /** With these, the result is what they add up to, and the boxes only serve to earn them. */
  readonly awards?: readonly Award[];
  /** What a result is counted in, where a bare figure would be taken for the sum of the card. */
  readonly unit?: { readonly one: string; readonly many: string };
  /** Whether it is meant for children who barely read, and so wants pictures rather than words. */
  readonly forChildren?: boolean;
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
  const nameId = (column: Column, rowId: string) =>
    column === ONLY_COLUMN ? rowId : `${column.id}.${rowId}`;
  // Looked up, since a string that has just been put together is slow to find in a card.
  const ids = new Map(
    columns.map((column) => [column, new Map(rows.map(({ id }) => [id, nameId(column, id)]))]),
  );
  const boxId = (column: Column, rowId: string) =>
    ids.get(column)?.get(rowId) ?? nameId(column, rowId);
  const boxName = (column: Column, row: Row) => {
    if (column === ONLY_COLUMN) return row.name;
    if (definition.fillsLeftToRight) return `${row.name}, box ${column.name}`;
    return `${row.name} in the ${column.name} column`;
  };
  const boxes = columns.flatMap((column) =>
    rows.map((row) => ({
      id: boxId(column, row.id),
      name: boxName(column, row),
      column,
      row,
    })),
  );
  return { ...definition, columns, rows, boxId, boxes: new Map(boxes.map((box) => [box.id, box])) };
}
