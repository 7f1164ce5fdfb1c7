import type { ReadonlySignal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import type { Language } from '../../../vm/index.ts';
import type { Bot } from '../../index.ts';
import type { Draft } from './draft.ts';
import type { ProgramLibrary } from './program-library.ts';

/** What a draft's editor and its dialogs need of their screen: the arena or the playground. */
export interface Workspace {
  readonly ruleset: Ruleset;
  readonly library: ProgramLibrary;
  readonly examples: readonly Bot[];
  readonly language: ReadonlySignal<Language>;
  readonly drafts: Readonly<Record<string, Draft>>;
}
