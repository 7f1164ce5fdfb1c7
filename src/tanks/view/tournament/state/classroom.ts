import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import type { Lesson } from '../../../academy/index.ts';
import { ARENAS, type Arena, rulesOfLesson } from '../../../index.ts';
import {
  ALL_DRAWN,
  canPlay,
  type Entry,
  type Grade,
  setupOf,
  summaryOf,
  Tournament,
} from '../../../tournament/index.ts';
import type { SavedArena } from '../../arena-editor/arena-library.ts';
import { followingArenas } from './class-changes.ts';
import { ClassEntries } from './class-entries.ts';
import type { ClassStore, StoredClass } from './class-store.ts';
import { Jobs } from './jobs.ts';
import { Viewing } from './viewing.ts';
import { gradeInWorkers, type ModText, playInWorkers } from './workers.ts';

export interface Played {
  readonly tournament: Tournament;
  /** The whole class at the time, with those who were rejected. */
  readonly entries: readonly Entry[];
  readonly ruleset: Ruleset;
}

export interface Graded {
  readonly lesson: Lesson;
  readonly grades: readonly Grade[];
  /** What the lesson was judged by. */
  readonly ruleset: Ruleset;
  readonly entries: readonly Entry[];
}

/** A cell of the head-to-head grid, by places in the standings. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** All that the screen shows. It outlasts a visit to another screen. */
export class Classroom {
  readonly jobs = new Jobs();
  readonly viewing = new Viewing();
  readonly classEntries: ClassEntries;
  readonly task = signal<'round-robin' | 'grading'>('round-robin');

  /** The entries as the open task takes them. */
  readonly entries = computed(
    () => this.classEntries.list.value[this.task.value === 'grading' ? 'forGrading' : 'forMatches'],
  );
  readonly rules = computed(() => this.store.current.value);

  readonly played = signal<Played | undefined>(undefined);
  readonly sheet = signal<'standings' | 'head-to-head'>('standings');
  readonly cell = signal<Cell>({ row: 0, column: 1 });

  /** Its name. It is the first one, until the teacher chooses. */
  readonly lesson = signal('');
  readonly graded = signal<Graded | undefined>(undefined);

  constructor(
    /** With every mod that is enabled. The class plays with only those that the teacher picks. */
    readonly allRules: Ruleset,
    private readonly mods: readonly ModText[],
    private readonly store: ClassStore,
    private readonly ownArenas: ReadonlySignal<readonly SavedArena[]>,
  ) {
    this.classEntries = new ClassEntries(allRules, store, this.jobs);
    // Only a save sets this off. If a change of the class did, two tabs that differ would undo each other for ever.
    effect(() => {
      const follow = followingArenas(ownArenas.value, allRules.content(ARENAS));
      const stored = store.current.peek();
      if (JSON.stringify({ ...follow(stored), files: [] }) !== JSON.stringify({ ...stored, files: [] }))
        untracked(() => store.change(follow));
    });
    // The results hold the students' programs, so they go with the class, whichever tab removed it.
    const isEmpty = computed(() => store.current.value.files.length === 0);
    effect(() => {
      if (!isEmpty.value) return;
      this.played.value = undefined;
      this.graded.value = undefined;
      this.jobs.news.value = '';
      this.jobs.problem.value = '';
    });
  }

  changeRules(rules: Partial<Pick<StoredClass, 'core' | 'mods'>>): void {
    void this.store.change((old) => ({ ...old, ...rules }));
  }

  chooseArenas(arenas: readonly Arena[]): void {
    const follow = followingArenas(this.ownArenas.value, this.allRules.content(ARENAS));
    void this.store.change(({ arenaIds: _, ...old }) => follow({ ...old, arenas: [...arenas] }));
  }

  play(): Promise<void> {
    return this.jobs.run('Playing the matches', async (job) => {
      const { forMatches: entries, core, ruleset } = await this.classEntries.settled();
      const lineup = { entrants: entries.filter(canPlay), arenas: this.rules.value.arenas, core };
      const tournament = new Tournament(
        lineup,
        await playInWorkers(setupOf(lineup), this.textsOf(ruleset), job),
      );
      this.cell.value = { row: 0, column: 1 };
      this.played.value = { tournament, entries, ruleset };
      if (tournament.isAllDrawn) return ALL_DRAWN;
      const leaders = tournament.standings.filter(({ rank }) => rank === 1);
      const lead =
        leaders.length === 1 ? `${leaders[0].name} wins` : `${leaders.length} entries share first place`;
      return `After ${tournament.matches.toLocaleString('en')} matches, ${lead}.`;
    });
  }

  grade(lesson: Lesson): Promise<void> {
    return this.jobs.run('Grading the class', async (job) => {
      const { forGrading: entries, ruleset } = await this.classEntries.settled();
      const grades = await gradeInWorkers(lesson.name, entries, this.textsOf(ruleset), job);
      this.graded.value = { lesson, grades, entries, ruleset: rulesOfLesson(ruleset, lesson) };
      return summaryOf(lesson, grades);
    });
  }

  /** Shows how one entry did against the best of the others. */
  showRow(row: number): void {
    this.cell.value = { row, column: row === 0 ? 1 : 0 };
    this.sheet.value = 'head-to-head';
  }

  private textsOf({ mods }: Ruleset): ModText[] {
    return this.mods.filter(({ name }) => mods.some(({ id }) => id === name));
  }
}
