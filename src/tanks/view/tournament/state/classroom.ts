import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import type { Lesson } from '../../../academy/index.ts';
import { ARENAS, type Arena, rulesOfLesson } from '../../../index.ts';
import { ALL_DRAWN, type Entry, type Grade, summaryOf } from '../../../tournament/index.ts';
import type { SavedArena } from '../../arena-editor/arena-library.ts';
import { contestOf } from '../../final/state/contest.ts';
import { Presentation } from '../../final/state/presentation.ts';
import { choosingKind, followingArenas, followingBuiltInArenas } from './class-changes.ts';
import { ClassEntries } from './class-entries.ts';
import type { ClassChange, ClassStore, StoredClass } from './class-store.ts';
import { ClassTournament, type Played } from './class-tournament.ts';
import { Jobs } from './jobs.ts';
import { Viewing } from './viewing.ts';
import { gradeInWorkers, type ModText, textsOf } from './workers.ts';

export type { Played };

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

  readonly tournament: ClassTournament;
  readonly played: ReadonlySignal<Played | undefined>;
  readonly presentation: Presentation;
  readonly sheet = signal<'standings' | 'matches'>('standings');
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
    /** Of the site. One with none, as in development, trusts no results from before this visit. */
    version: string = String(Math.random()),
  ) {
    this.classEntries = new ClassEntries(allRules, store, this.jobs);
    this.tournament = new ClassTournament(this.classEntries.list, store, mods, version);
    this.played = this.tournament.played;
    this.presentation = new Presentation(
      computed(() => this.played.value && contestOf(this.played.value, mods)),
    );
    // Other results have other rows, and may have another winner.
    this.played.subscribe(() => {
      this.cell.value = { row: 0, column: 1 };
      this.jobs.news.value = '';
    });
    // Only a save sets this off. If a change of the class did, two tabs that differ would undo each other for ever.
    effect(() => {
      const builtIn = allRules.content(ARENAS);
      const followOwn = followingArenas(ownArenas.value, builtIn);
      // Built-in ones first, or an old copy of one would be taken for the teacher's copy of it.
      const follow: ClassChange = (old) => followOwn(followingBuiltInArenas(builtIn)(old));
      const stored = store.current.peek();
      if (JSON.stringify({ ...follow(stored), files: [] }) !== JSON.stringify({ ...stored, files: [] }))
        untracked(() => store.change(follow));
    });
    // The grades hold the students' programs, so they go with the class, whichever tab removed it.
    const isEmpty = computed(() => store.current.value.files.length === 0);
    effect(() => {
      if (!isEmpty.value) return;
      this.graded.value = undefined;
      this.jobs.news.value = '';
      this.jobs.problem.value = '';
    });
  }

  changeRules(rules: Partial<Pick<StoredClass, 'core' | 'mods' | 'starts' | 'seed'>>): void {
    void this.store.change((old) => ({ ...old, ...rules }));
  }

  chooseKind(melee: number | undefined): void {
    const builtIn = this.allRules.content(ARENAS);
    const followOwn = followingArenas(this.ownArenas.value, builtIn);
    void this.store.change((old) => followOwn(followingBuiltInArenas(builtIn)(choosingKind(melee)(old))));
  }

  chooseArenas(arenas: readonly Arena[]): void {
    const follow = followingArenas(this.ownArenas.value, this.allRules.content(ARENAS));
    void this.store.change(({ arenaIds: _, ...old }) => follow({ ...old, arenas: [...arenas] }));
  }

  play(): Promise<void> {
    return this.jobs.run('Playing the matches', async (job) => {
      await this.classEntries.settled();
      const tournament = await this.tournament.play(job);
      if (tournament.isAllDrawn) return ALL_DRAWN;
      const leaders = tournament.standings.filter(({ rank }) => rank === 1);
      const lead =
        leaders.length === 1 ? `${leaders[0].name} wins` : `${leaders.length} entries share first place`;
      return `After ${tournament.matches.toLocaleString('en')} ${tournament.lineup.melee ? 'heats' : 'matches'}, ${lead}.`;
    });
  }

  grade(lesson: Lesson): Promise<void> {
    return this.jobs.run('Grading the class', async (job) => {
      const { forGrading: entries, ruleset } = await this.classEntries.settled();
      const grades = await gradeInWorkers(lesson.name, entries, textsOf(this.mods, ruleset), job);
      this.graded.value = { lesson, grades, entries, ruleset: rulesOfLesson(ruleset, lesson) };
      return summaryOf(lesson, grades);
    });
  }

  /** Shows one entry's heats, or how it did against the best of the others. */
  showRow(row: number): void {
    this.cell.value = { row, column: row === 0 ? 1 : 0 };
    this.sheet.value = 'matches';
  }
}
