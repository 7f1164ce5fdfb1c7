import { signal } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import type { Lesson } from '../../../academy/index.ts';
import { type Arena, RANKED_ARENAS } from '../../../index.ts';
import {
  ALL_DRAWN,
  cardOf,
  type Entry,
  type Grade,
  summaryOf,
  Tournament,
} from '../../../tournament/index.ts';
import { Jobs } from './jobs.ts';
import { Roll } from './roll.ts';
import { Viewing } from './viewing.ts';
import { gradeInWorkers, type ModText, playInWorkers } from './workers.ts';

export interface Played {
  readonly tournament: Tournament;
  /** The whole class at the time, with those who were rejected. */
  readonly entries: readonly Entry[];
}

export interface Graded {
  readonly lesson: Lesson;
  readonly grades: readonly Grade[];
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
  readonly roll: Roll;
  readonly task = signal<'round-robin' | 'grading'>('round-robin');

  readonly arenas = signal<readonly Arena[]>(RANKED_ARENAS);
  readonly played = signal<Played | undefined>(undefined);
  readonly sheet = signal<'standings' | 'head-to-head'>('standings');
  readonly cell = signal<Cell>({ row: 0, column: 1 });

  /** The first one, until the teacher chooses. */
  readonly lesson = signal<Lesson>();
  readonly graded = signal<Graded | undefined>(undefined);

  constructor(
    readonly ruleset: Ruleset,
    private readonly mods: readonly ModText[],
  ) {
    this.roll = new Roll(ruleset, this.jobs);
  }

  play(): Promise<void> {
    const { entries, entrants, core } = this.roll;
    return this.jobs.run('Playing the matches', async (job) => {
      const lineup = { entrants: entrants.value, arenas: this.arenas.value, core: core.value };
      const tournament = new Tournament(lineup, await playInWorkers(cardOf(lineup), this.mods, job));
      this.cell.value = { row: 0, column: 1 };
      this.played.value = { tournament, entries: entries.value };
      if (tournament.isAllDrawn) return ALL_DRAWN;
      const leaders = tournament.standings.filter(({ rank }) => rank === 1);
      const lead =
        leaders.length === 1 ? `${leaders[0].name} wins` : `${leaders.length} entries share first place`;
      return `After ${tournament.matches.toLocaleString('en')} matches, ${lead}.`;
    });
  }

  grade(lesson: Lesson): Promise<void> {
    const entries = this.roll.entries.value;
    return this.jobs.run('Grading the class', async (job) => {
      const grades = await gradeInWorkers(lesson.name, entries, this.mods, job);
      this.graded.value = { lesson, grades, entries };
      return summaryOf(lesson, grades);
    });
  }

  /** Shows how one entry did against the best of the others. */
  showRow(row: number): void {
    this.cell.value = { row, column: row === 0 ? 1 : 0 };
    this.sheet.value = 'head-to-head';
  }

  clear(): void {
    this.roll.clear();
    this.played.value = undefined;
    this.graded.value = undefined;
    this.jobs.news.value = '';
    this.jobs.problem.value = '';
  }
}
