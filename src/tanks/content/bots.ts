import spinner from '../../../assets/programs/spinner.asm';
import type { ContentKind } from '../../engine/index.ts';
import type { Side } from '../rules/arena.ts';

/** An example program. `treads battle` takes its name in place of a file. */
export interface Bot {
  readonly name: string;
  /** One short line for the menu. */
  readonly summary: string;
  readonly source: string;
}

/** The content kind under which a plugin adds example programs. */
export const BOTS: ContentKind<Bot> = 'bots';

/** From the simplest to the strongest. */
export const BUILT_IN_BOTS: readonly Bot[] = [
  { name: 'spinner', summary: 'Fires and turns, in three lines.', source: spinner },
];

/** The names of the programs that the editors hold on a first visit. */
export const OPENING_BOTS: Readonly<Record<Side, string>> = { blue: 'spinner', red: 'spinner' };
