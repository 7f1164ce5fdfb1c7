import type { Format, Storage } from '../../../storage/index.ts';
import type { ProgramText } from '../../../vm/index.ts';
import type { MatchSpec } from '../../index.ts';
import type { Frame } from '../../recording/index.ts';
import type { DraftId } from './draft.ts';
import type { Options } from './match-options.ts';
import type { StoredMatch } from './saved-match.ts';

/** What differs between a duel and a melee, in how they start and how they are stored. */
export interface MatchKind {
  /** Each editor's id, and the example that it holds on a first visit. A line-up names them by index. */
  readonly drafts: readonly { readonly id: DraftId; readonly opening: string }[];
  readonly matchFormat: Format<unknown>;
  specOf(options: Options, sources: readonly ProgramText[]): MatchSpec;
  /** Why the arena cannot hold the line-up, if it cannot. */
  arenaProblem(options: Options): string | undefined;
  readOptions(storage: Storage): Promise<Options | undefined>;
  writeOptions(storage: Storage, options: Options): unknown;
  /** Gives what `matchFormat` holds. */
  packMatch(frame: Frame, options: Options): unknown;
  /** Throws if it cannot be played. */
  unpackMatch(stored: unknown): StoredMatch;
}
