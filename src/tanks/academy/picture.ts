// A lesson's picture, as data. The screen draws it, in the page's own colours.

/** A word's value, or a few characters that stand for it, such as `'h'` or `?`. */
export type Shown = string | number;

/** A row of words in memory, or of registers. Keys and `marked` are places in `cells`, from 0. */
export interface CellsPart {
  readonly kind: 'cells';
  /** At the left of the row. */
  readonly title?: string;
  /** Up to 10. */
  readonly cells: readonly Shown[];
  /** The first cell's address. Without it, no addresses are shown. */
  readonly from?: number;
  /** Over a cell: a label, or a register's name. */
  readonly names?: Readonly<Record<number, string>>;
  /** Under a cell, with an arrow up to it: whatever points there. */
  readonly pointers?: Readonly<Record<number, string>>;
  readonly marked?: readonly number[];
}

export interface StackFrame {
  readonly name?: string;
  /** From the top down. Each has a value, and perhaps what it is. */
  readonly words: readonly (readonly [value: Shown, note?: string])[];
}

/** A stack, with its top at the top. */
export interface StackPart {
  readonly kind: 'stack';
  /** From the top down. */
  readonly frames: readonly StackFrame[];
  /** Beside each word: its address, which is 4095 at the bottom, or its offset from SP. */
  readonly places?: 'addresses' | 'offsets';
  /** Words, counted from the top. */
  readonly marked?: readonly number[];
}

/** Numbers in binary, one under another. */
export interface BitsPart {
  readonly kind: 'bits';
  /** 8 by default, and up to 16. */
  readonly width?: number;
  /** `marked` is a mask. The value is written at the right too, unless `note` takes its place. */
  readonly rows: readonly {
    readonly title?: string;
    readonly value: number;
    readonly marked?: number;
    readonly note?: string;
  }[];
  /** Over the bits, from the left. Without fields, each bit's worth is there. */
  readonly fields?: readonly { readonly name: string; readonly bits: number }[];
}

/** Boxes down the page, such as instructions, with arrows for the jumps. Numbers are places in `boxes`, from 0. */
export interface FlowPart {
  readonly kind: 'flow';
  readonly boxes: readonly string[];
  readonly jumps?: readonly { readonly from: number; readonly to: number; readonly label?: string }[];
  /** Boxes that never go on to the next. */
  readonly stops?: readonly number[];
  readonly marked?: readonly number[];
}

/** A small map, drawn as a layout is. Places are in tiles from its top left one, and may have fractions. */
export interface FieldPart {
  readonly kind: 'field';
  readonly map: string;
  readonly rulers?: boolean;
  readonly notes?: readonly (readonly [x: number, y: number, text: string])[];
  /** Each is a line through two places or more. */
  readonly arrows?: readonly (readonly (readonly [x: number, y: number])[])[];
}

export type PicturePart = CellsPart | StackPart | BitsPart | FlowPart | FieldPart;

export interface Picture {
  /** One or two sentences under it, which say what it shows. `Backticks` mark code. */
  readonly caption: string;
  /** One under another. */
  readonly parts: readonly PicturePart[];
  /** How many paragraphs of the lesson's text come before it. 1 by default. */
  readonly after?: number;
}
