import { signal } from '@preact/signals';
import { InstructionSet } from '../../../vm/index.ts';
import { type ChallengeMatch, challenge, LADDER, type LadderResult, type Rung } from '../../ladder/index.ts';
import type { Academy } from './academy.ts';
import { LADDER_ID } from './address.ts';
import { LessonEditor } from './lesson-editor.ts';

const STARTER = `; A start: it only lies in wait.
; Make it turn, move and hunt.
watch:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE watch
  FIRE
  JMP watch
`;

interface Result {
  readonly rung: Rung;
  readonly source: string;
  /** Missing if the program has errors. */
  readonly challenge?: LadderResult;
}

/** A student's attempt at the ladder. The same program plays every rung. */
export class LadderAttempt {
  readonly lessonEditor: LessonEditor;
  readonly result = signal<Result | undefined>(undefined);
  readonly watched = signal<ChallengeMatch | undefined>(undefined);

  constructor(readonly academy: Academy) {
    this.lessonEditor = new LessonEditor(academy.drafts, LADDER_ID, STARTER, {
      set: InstructionSet.of(academy.ladderRules),
    });
  }

  /** The lowest rung that is still to beat, or else the top one. */
  get upNext(): Rung {
    return LADDER.find(({ name }) => this.academy.points.of(name) === 0) ?? LADDER[LADDER.length - 1];
  }

  challenge(rung: Rung): void {
    const { academy, lessonEditor } = this;
    const { source } = lessonEditor;
    const played =
      lessonEditor.build().bytecode && challenge(academy.ladderRules, { name: 'You', source }, rung);
    if (played?.beaten) void academy.points.add(rung.name, played.points);
    this.result.value = { rung, source, challenge: played };
    this.watched.value = undefined;
  }
}
