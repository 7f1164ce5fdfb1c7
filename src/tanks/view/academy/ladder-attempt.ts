import { signal } from '@preact/signals';
import { type ProgramText, textOf } from '../../../vm/index.ts';
import { type ChallengeMatch, challenge, LADDER, type LadderResult, type Rung } from '../../ladder/index.ts';
import { tallyOf } from '../../tournament/tournament.ts';
import type { Academy } from './academy.ts';
import { LadderProgram } from './ladder-program.ts';
import type { LessonEditor } from './lesson-editor.ts';

interface Result extends ProgramText {
  readonly rung: Rung;
  /** Missing if the program has errors. */
  readonly challenge?: LadderResult;
}

/** A student's attempt at the ladder. The same program plays every rung. */
export class LadderAttempt {
  readonly program: LadderProgram;
  readonly lessonEditor: LessonEditor;
  readonly result = signal<Result | undefined>(undefined);
  readonly watched = signal<ChallengeMatch | undefined>(undefined);

  constructor(readonly academy: Academy) {
    this.program = new LadderProgram(academy);
    this.lessonEditor = this.program.lessonEditor;
  }

  /** The lowest rung that is still to beat, or else the top one. */
  get upNext(): Rung {
    return LADDER.find(({ name }) => this.academy.points.of(name) === 0) ?? LADDER[LADDER.length - 1];
  }

  challenge(rung: Rung): void {
    const { academy, lessonEditor } = this;
    const text = textOf(lessonEditor);
    const played =
      lessonEditor.build().bytecode && challenge(academy.ladderRules, { name: 'You', ...text }, rung);
    if (played?.beaten) {
      const { length } = played.bouts;
      void academy.points.add({
        id: rung.name,
        score: played.points,
        outOf: tallyOf(length, 0, length).points,
      });
    }
    this.result.value = { rung, ...text, challenge: played };
    this.watched.value = undefined;
  }
}
