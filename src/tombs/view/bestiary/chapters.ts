import { DEPTHS, type MonsterKind } from '../../rules/view.ts';

interface Chapter {
  /** On its ribbon. */
  readonly mark: string;
  readonly title: string;
  readonly kinds: readonly MonsterKind[];
}

/** The bestiary has a chapter for each level, and a last one for guardians and bosses. */
export function chaptersOf(all: readonly MonsterKind[]): Chapter[] {
  const levels = Array.from({ length: DEPTHS }, (_, i) => ({
    mark: `${i + 1}`,
    title: `Level ${i + 1}`,
    kinds: all.filter(({ boss, level }) => !boss && Math.min(level, DEPTHS) === i + 1),
  }));
  const keepers = all.filter(({ boss }) => boss).sort((a, b) => a.level - b.level);
  return [...levels, { mark: '★', title: 'Guardians and bosses', kinds: keepers }].filter(
    ({ kinds }) => kinds.length > 0,
  );
}
