import { signal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import { InstructionSet, type Listing, type ProgramText, textOf } from '../../../vm/index.ts';
import { bySide, type Duel } from '../../index.ts';
import { type LostMatch, PRACTICE_STARTS } from '../../practice/index.ts';
import {
  assembleSubmission,
  canPlay,
  type Entrant,
  type Entry,
  MATCH_TERMS,
  rosterOf,
  type SkippedFile,
  whyRejected,
} from '../../tournament/index.ts';
import { type Handed, readHanded } from '../tournament/state/handed-in.ts';
import { type Job, Jobs } from '../tournament/state/jobs.ts';
import { runOnWorkers } from '../tournament/state/workers.ts';

/** Starting a worker takes about as long as playing this many. */
const OPPONENTS_A_WORKER = 4;

export interface OwnProgram extends ProgramText, Pick<Listing, 'bytecode' | 'lines'> {}

interface Folder {
  readonly opponents: readonly Entrant[];
  readonly unused: readonly Pick<SkippedFile, 'file' | 'reason'>[];
}

export interface Defeat extends LostMatch {
  readonly opponent: Entrant;
}

export interface PracticeReport extends Folder {
  readonly own: OwnProgram;
  readonly wins: number;
  readonly draws: number;
  readonly defeats: readonly Defeat[];
}

/** A folder of opponents, and how the student's program did against them. Nothing of it is stored. */
export class Practice {
  readonly jobs = new Jobs();
  readonly report = signal<PracticeReport | undefined>(undefined);

  constructor(readonly ruleset: Ruleset) {}

  /** Plays a new folder, which takes the last one's place. */
  playFolder(own: OwnProgram, handed: readonly Handed[]): Promise<void> {
    return this.jobs.run('Playing the folder', async (job) =>
      this.play(own, await this.read(handed, job), job),
    );
  }

  playAgain(own: OwnProgram, folder: Folder): Promise<void> {
    return this.jobs.run('Playing the folder', (job) => this.play(own, folder, job));
  }

  private async read(handed: readonly Handed[], job: Job): Promise<Folder> {
    const { submissions, skipped } = await rosterOf(await readHanded(handed, job));
    const language = { set: InstructionSet.of(this.ruleset) };
    const entries = await job.map(
      submissions,
      (named): Entry => ({ ...named, ...assembleSubmission(named.submission, language) }),
    );
    const rejected = entries.filter((entry) => !entry.bytecode);
    const unused = [
      ...rejected.map((entry) => ({ file: entry.file, reason: whyRejected(entry) })),
      ...skipped,
    ];
    const opponents = entries.filter(canPlay);
    if (opponents.length > 0) return { opponents, unused };
    const [first] = unused;
    throw new Error(
      `There is no program in that which can play.${first ? ` ${first.file}: ${first.reason}` : ''}`,
    );
  }

  private async play(own: OwnProgram, { opponents, unused }: Folder, job: Job): Promise<string> {
    const lostTo: Defeat[][] = [];
    const tally = { wins: 0, draws: 0 };
    // The workers share it, so each opponent goes to one of them.
    const waiting = opponents.entries();
    let played = 0;
    job.report(0, opponents.length);
    await runOnWorkers(opponents.length / OPPONENTS_A_WORKER, job, async (api) => {
      const practise = await api.createPractice({ bytecode: own.bytecode, lines: own.lines });
      for (const [index, opponent] of waiting) {
        const { wins, draws, lost } = await practise(opponent.bytecode);
        tally.wins += wins;
        tally.draws += draws;
        lostTo[index] = lost.map((match) => ({ ...match, opponent }));
        job.report(++played, opponents.length);
      }
    });
    // Start by start, so that the first few of a cause are against different opponents.
    const defeats = lostTo.flat().sort((a, b) => a.place - b.place);
    this.report.value = { own, opponents, unused, ...tally, defeats };
    return '';
  }
}

export function duelOf(own: ProgramText, { opponent, side, place }: Defeat): Duel {
  return {
    names: bySide((each) => (each === side ? 'You' : opponent.name)),
    sources: bySide((each) => textOf(each === side ? own : opponent)),
    arena: PRACTICE_STARTS[place].arena,
    ...MATCH_TERMS,
    core: false,
  };
}
