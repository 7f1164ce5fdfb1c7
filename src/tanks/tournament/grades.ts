import type { Ruleset } from '../../engine/index.ts';
import { assemble, InstructionSet } from '../../vm/index.ts';
import { judge, type Lesson, type Trial } from '../academy/index.ts';
import { rulesOfLesson } from '../plugin.ts';
import { canPlay, type Entry, whyRejected } from './entries.ts';

export interface Grade {
  readonly entry: Entry;
  readonly passed: boolean;
  readonly size: number;
  readonly turns: number;
  readonly stars: number;
  readonly message: string;
  /** One for each layout, or none for a rejected entry. */
  readonly trials: readonly Trial[];
}

/** What the academy would tell the student. A rejected entry fails, with its error as the message. */
export function gradeOf(ruleset: Ruleset, lesson: Lesson, given: Entry): Grade {
  const rules = rulesOfLesson(ruleset, lesson);
  const entry = rules === ruleset ? given : reassembled(given, rules);
  if (canPlay(entry)) return { entry, ...judge(rules, lesson, entry.bytecode, entry.lines) };
  return { entry, passed: false, size: 0, turns: 0, stars: 0, message: whyRejected(entry), trials: [] };
}

/** An entry that assembled with the mods may not without them. */
function reassembled(entry: Entry, rules: Ruleset): Entry {
  if (!canPlay(entry)) return entry;
  const { bytecode, lines, diagnostics } = assemble(entry.source, { set: InstructionSet.of(rules) });
  return { ...entry, bytecode, lines, diagnostics };
}

export function summaryOf(lesson: Lesson, grades: readonly Grade[]): string {
  return `${grades.filter(({ passed }) => passed).length} of ${grades.length} passed "${lesson.title}".`;
}
