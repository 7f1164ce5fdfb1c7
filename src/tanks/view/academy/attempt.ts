import { computed, signal } from '@preact/signals';
import { hasArena, type Judgement, judge, type Lesson } from '../../academy/index.ts';
import type { Rerun } from '../replay/index.ts';
import type { Academy } from './academy.ts';
import type { LessonEditor } from './lesson-editor.ts';

/** What came of the latest Run or Check. */
export interface AttemptResult {
  readonly by: 'run' | 'check';
  readonly source: string;
  /** Missing if the program has errors. */
  readonly judgement?: Judgement;
}

/** A student's attempt at one lesson. */
export class Attempt {
  /** The index of the chosen layout. */
  readonly layout = signal(0);
  readonly showing = signal<Rerun | undefined>(undefined);
  private readonly latest = signal<AttemptResult | undefined>(undefined);
  /** Undefined once the program has been edited. */
  readonly outcome = computed(() => this.lessonEditor.ifCurrent(this.latest.value));

  constructor(
    readonly academy: Academy,
    readonly lesson: Lesson,
    readonly lessonEditor: LessonEditor,
  ) {}

  /** Plays the chosen layout. */
  run(): void {
    this.judge('run');
    this.show(this.layout.value, 'playing');
  }

  /** Tries every layout, keeps the stars, and opens the debugger on the first that fails. */
  check(): void {
    const judgement = this.judge('check');
    const failed = judgement?.trials.findIndex(({ passed }) => !passed) ?? -1;
    if (judgement?.passed) void this.academy.stars.add({ id: this.lesson.name, score: judgement.stars });
    if (judgement?.brokenLimit) this.showing.value = undefined;
    else if (failed >= 0) this.show(failed, 'at the end');
    else if (hasArena(this.lesson)) this.show(this.layout.value, 'playing');
    // Tests that pass have nothing to watch.
    else this.showing.value = undefined;
  }

  choose(layout: number): void {
    const failed = this.latest.value?.judgement?.trials[layout].passed === false;
    if (this.showing.value || (failed && this.outcome.value?.by === 'check'))
      this.show(layout, failed ? 'at the end' : 'playing');
    else this.layout.value = layout;
  }

  private judge(by: AttemptResult['by']): Judgement | undefined {
    const { academy, lesson, lessonEditor } = this;
    const { bytecode } = lessonEditor.build();
    const judgement = bytecode && judge(academy.rulesOf(lesson), lesson, lessonEditor.source, lesson.syntax);
    // Even with nothing typed, this is now the lesson to continue from.
    lessonEditor.write(lessonEditor.source);
    this.latest.value = { by, source: lessonEditor.source, judgement };
    return judgement;
  }

  private show(layout: number, how: 'playing' | 'at the end'): void {
    const { source = '', judgement } = this.latest.value ?? {};
    const trial = judgement?.trials[layout];
    this.layout.value = layout;
    // A test whose label is missing never ran.
    const hasRun = hasArena(this.lesson) || trial?.got !== undefined;
    this.showing.value = !hasRun
      ? undefined
      : trial && {
          ...{ lesson: this.lesson, layout, name: 'You', source, trial },
          turn: how === 'playing' ? undefined : trial.turn,
        };
  }
}
