/** One answer to a prompt. */
export interface Option {
  /** It may hold a `{spell}`. */
  readonly label: string;
  /** Who would try, and the odds. */
  readonly hint?: string;
  readonly refusal?: string;
  /** What it would lose for good, which the screen asks about first. */
  readonly warning?: string;
  readonly run: () => void;
}

/** An open event as the player meets it. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly options: readonly Option[];
}
