import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import { DRAFT, type Storage } from '../../../storage/index.ts';
import { InstructionSet, type Language, mnemonicAt, type ProgramText, readInput } from '../../../vm/index.ts';
import { STANDALONE_EXAMPLES } from '../../content/examples.ts';
import { isMidTurn, Recording, StandaloneRun, type StandaloneState } from '../../recording/index.ts';
import { Draft, type DraftData, draftDataOf } from '../state/draft.ts';
import { Playback } from '../state/playback.ts';
import { ProgramLibrary } from '../state/program-library.ts';
import type { Workspace } from '../state/workspace.ts';
import { AT_ONCE, standaloneWording } from './wording.ts';

/** The playground's state, with no DOM: its draft and input, the library, and the run. Only the draft is stored. */
export class PlaygroundState implements Workspace {
  readonly examples = STANDALONE_EXAMPLES;
  readonly library: ProgramLibrary;
  readonly language: ReadonlySignal<Language>;
  readonly draft: Draft;
  readonly drafts: { readonly playground: Draft };
  /** The numbers, or what is wrong with their text. */
  readonly input: ReadonlySignal<number[] | string>;
  /** For `RAND`. It stays when another program is opened. */
  readonly seed: ReadonlySignal<number>;
  /** Whether the program that is recorded uses `RAND`. */
  readonly needsSeed: ReadonlySignal<boolean>;
  readonly playback: Playback<StandaloneState>;
  /** Whether the run has left its start. */
  readonly begun: ReadonlySignal<boolean>;
  /** Whether the program, the input or the seed is not what the recording runs. */
  readonly stale: ReadonlySignal<boolean>;

  private constructor(
    readonly ruleset: Ruleset,
    storage: Storage,
    data: DraftData,
  ) {
    this.library = new ProgramLibrary(storage);
    this.language = signal({ set: InstructionSet.of(ruleset), standalone: true });
    const { library, examples, language } = this;
    const draft = new Draft('playground', data, { storage, library, examples, language });
    this.draft = draft;
    this.drafts = { playground: draft };
    this.input = computed(() => readInput(draft.input.value));
    this.seed = computed(() => draft.data.value.seed ?? 0);

    this.playback = new Playback(this.record({ source: '' }, []), standaloneWording(), () => AT_ONCE);
    const { shown, recording } = this.playback;
    this.begun = computed(() => shown.value.frame.turn > 0 || isMidTurn(shown.value.frame.place));
    this.stale = computed(() => {
      const { spec } = recording.value.run as StandaloneRun;
      return (
        !draft.runsAs(spec, recording.value.listings[0]) ||
        spec.seed !== this.seed.value ||
        String(spec.input) !== String(this.input.value)
      );
    });
    this.needsSeed = computed(() => {
      const [{ bytecode, lines }] = recording.value.listings;
      return lines.some((_, address) => mnemonicAt(bytecode, address) === 'RAND');
    });
    draft.openings.subscribe(() => this.reset());
  }

  static async open(ruleset: Ruleset, storage: Storage): Promise<PlaygroundState> {
    const data = await storage.read(DRAFT, 'playground', (stored) => stored);
    const state = new PlaygroundState(ruleset, storage, data ?? draftDataOf(STANDALONE_EXAMPLES[0]));
    await state.library.refresh();
    return state;
  }

  /** Makes sure that there is a run to go on with, from its start if it was over. Otherwise, says where the error is. */
  ready(): 'program' | 'input' | undefined {
    const { playback, draft } = this;
    const input = this.input.peek();
    if (!this.stale.peek()) {
      if (playback.shown.peek().frame.result) playback.load(playback.recording.peek());
      return undefined;
    }
    if (!draft.assembly.peek().bytecode) return 'program';
    if (typeof input === 'string') return 'input';
    playback.load(this.record(draft.text.peek(), input));
    return undefined;
  }

  /** Goes to the start of the program as it is now, or if it cannot run, to an empty machine. */
  reset(): void {
    const { playback } = this;
    if (!this.stale.peek()) playback.load(playback.recording.peek());
    else if (this.ready()) playback.load(this.record({ source: '' }, []));
  }

  private record(text: ProgramText, input: readonly number[]): Recording<StandaloneState> {
    return new Recording(new StandaloneRun(this.ruleset, { ...text, input, seed: this.seed.peek() }));
  }
}
