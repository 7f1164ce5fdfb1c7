import { computed, signal } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import { InstructionSet } from '../../../../vm/index.ts';
import { counted } from '../../../academy/index.ts';
import { BOTS } from '../../../index.ts';
import {
  type Assembled,
  assembleSubmission,
  canPlay,
  type Entry,
  joinClass,
  nameAll,
  type Submission,
} from '../../../tournament/index.ts';
import { type Handed, readHanded } from './handed-in.ts';
import type { Job, Jobs } from './jobs.ts';

const SAMPLE_FOLDER = 'The sample class';
const isSample = ({ submission }: Entry): boolean => submission.path[0] === SAMPLE_FOLDER;

/** The class: who has handed in what. */
export class Roll {
  readonly entries = signal<readonly Entry[]>([]);
  readonly entrants = computed(() => this.entries.value.filter(canPlay));
  readonly rejected = computed(() => this.entries.value.filter((entry) => !canPlay(entry)));
  /** Whether the sample class is still there, among real entries. */
  readonly isMixed = computed(() => this.entries.value.some(isSample) && !this.entries.value.every(isSample));
  readonly core = signal(false);
  /** The entry that was last removed, until the class changes again. */
  readonly removed = signal<Entry | undefined>(undefined);

  constructor(
    private readonly ruleset: Ruleset,
    private readonly jobs: Jobs,
  ) {}

  add(handed: readonly Handed[]): Promise<void> {
    return this.jobs.run('Reading the files', async (job) => this.admit(await readHanded(handed, job), job));
  }

  addSample(): Promise<void> {
    const bots = this.ruleset.content(BOTS).map(({ name, source }) => ({
      path: [SAMPLE_FOLDER, `${name}.asm`],
      bytes: new TextEncoder().encode(source),
    }));
    return this.jobs.run('Reading the files', (job) => this.admit(bots, job));
  }

  restore(submissions: readonly Submission[], core: boolean): Promise<void> {
    return this.jobs.run('Opening the class', async (job) => {
      this.list(await this.assemble(submissions, core, job));
      this.core.value = core;
      return 'Your class is as you left it. Play or grade it to see its results.';
    });
  }

  limitToCore(core: boolean): Promise<void> {
    return this.jobs.run('Checking the programs', async (job) => {
      // The box is ticked at once, and unticked again if the teacher cancels.
      this.core.value = core;
      job.cancelled.addEventListener('abort', () => {
        this.core.value = !core;
      });
      this.list(await this.assemble(this.submissions(), core, job));
      return '';
    });
  }

  remove(entry: Entry): void {
    this.list(this.entries.value.filter((other) => other !== entry));
    this.removed.value = entry;
  }

  undoRemoval(): void {
    if (this.removed.value) this.list([...this.entries.value, this.removed.value]);
  }

  removeSample(): void {
    this.list(this.entries.value.filter((entry) => !isSample(entry)));
  }

  clear(): void {
    this.list([]);
  }

  submissions(): Submission[] {
    return this.entries.value.map(({ submission }) => submission);
  }

  private async admit(handed: readonly Submission[], job: Job): Promise<string> {
    if (handed.length === 0) throw new Error('There are no programs in that.');
    const newcomers = joinClass(this.submissions(), handed);
    if (newcomers.length === 0) return 'Those files are already in the class.';
    this.list([...this.entries.value, ...(await this.assemble(newcomers, this.core.value, job))]);
    return `Added ${counted(newcomers.length, 'file')}.`;
  }

  private assemble(submissions: readonly Submission[], core: boolean, job: Job): Promise<Unnamed[]> {
    const language = { set: InstructionSet.of(this.ruleset), core };
    return job.map(submissions, (submission) => ({
      submission,
      ...assembleSubmission(submission, language),
    }));
  }

  /** Names depend on who else is in the class, so every change gives them out again. */
  private list(members: readonly Unnamed[]): void {
    const bySubmission = new Map(members.map((member) => [member.submission, member]));
    this.entries.value = nameAll([...bySubmission.keys()]).map((named) => ({
      ...(bySubmission.get(named.submission) as Unnamed),
      ...named,
    }));
    this.removed.value = undefined;
  }
}

type Unnamed = Assembled & { readonly submission: Submission };
