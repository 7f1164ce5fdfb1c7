import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import {
  type AnyTournament,
  canPlay,
  type Entry,
  type KnownResults,
  type Lineup,
  Plan,
  tournamentProblem,
} from '../../../tournament/index.ts';
import { keepingResults } from './class-changes.ts';
import type { ClassList } from './class-list.ts';
import type { ClassStore } from './class-store.ts';
import type { Job } from './jobs.ts';
import { MAX_KEPT_MATCHES, packResults, unpackResults } from './stored-results.ts';
import { type ModText, playInWorkers, textsOf } from './workers.ts';

export interface Played {
  readonly tournament: AnyTournament;
  /** The whole class at the time, with those who were rejected. */
  readonly entries: readonly Entry[];
  readonly ruleset: Ruleset;
}

/** The class's tournament: what is left to play, and its results, which are shown as soon as all are known. */
export class ClassTournament {
  private readonly latest = signal<Played | undefined>(undefined);
  /** Only of the kind that is chosen. They may be stale. */
  readonly played = computed(() =>
    this.latest.value?.tournament.lineup.melee === this.store.current.value.melee
      ? this.latest.value
      : undefined,
  );
  /** In this tab. */
  readonly timesPlayed = signal(0);

  // Each read of the store gives new objects. These change only with their contents, since a plan is costly.
  private readonly entries = computed(() => this.list.value.forMatches);
  private readonly options = computed(() => {
    const { arenas, starts, seed, melee } = this.store.current.value;
    return JSON.stringify([arenas, starts, seed, melee]);
  });
  private readonly lineup = computed((): Lineup => {
    void this.options.value;
    const { arenas, starts, seed, melee } = this.store.current.peek();
    const entrants = this.entries.value.filter(canPlay);
    return { entrants, arenas, starts, seed, melee, core: this.list.peek().core };
  });

  readonly problem = computed(() =>
    this.lineup.value.entrants.length < 2
      ? 'A tournament needs two entries that are ready.'
      : tournamentProblem(this.lineup.value),
  );
  /** Missing while there is a problem. */
  readonly plan = computed(() => {
    if (this.problem.value) return undefined;
    const rules = JSON.stringify([this.version, textsOf(this.mods, this.list.peek().ruleset)]);
    return new Plan(this.lineup.value, { rules, known: this.known.value });
  });
  readonly isStale = computed(() => this.played.value?.tournament.lineup !== this.lineup.value);
  /** Why there can be no final just now, if there cannot. */
  readonly finalProblem = computed(() =>
    this.isStale.value
      ? (this.problem.value ?? 'These results are out of date. Press Play first.')
      : undefined,
  );

  /** The latest results, from this tab or from storage, and the checksum of the stored ones that were last seen. */
  private readonly known = signal<KnownResults | undefined>(undefined);
  private sum?: string;

  constructor(
    private readonly list: ReadonlySignal<ClassList>,
    private readonly store: ClassStore,
    private readonly mods: readonly ModText[],
    /** It changes whenever the rules do. */
    private readonly version: string,
  ) {
    effect(() => {
      const { files, results } = store.current.value;
      if (files.length === 0) {
        // The results hold the students' programs, so they go with the class, whichever tab removed it.
        this.known.value = undefined;
        this.latest.value = undefined;
      } else if (results && results.sum !== this.sum) {
        this.known.value = unpackResults(results);
      }
      this.sum = results?.sum;
    });
    effect(() => {
      const plan = this.plan.value;
      if (plan?.unknown !== 0 || !this.isStale.value) return;
      untracked(() => {
        const { forMatches: entries, ruleset } = list.value;
        this.latest.value = { tournament: plan.finish(plan.emptyResults()), entries, ruleset };
      });
    });
  }

  get isTooLargeToKeep(): boolean {
    return (this.played.value?.tournament.matches ?? 0) > MAX_KEPT_MATCHES;
  }

  async play(job: Job): Promise<AnyTournament> {
    const plan = this.plan.value;
    if (!plan) throw new Error(this.problem.value);
    const { forMatches: entries, ruleset } = this.list.value;
    const results = await playInWorkers(plan.setup, textsOf(this.mods, ruleset), job, plan.unknown);
    if (this.store.current.value.files.length === 0) throw new Error('The class was removed meanwhile.');
    const tournament = plan.finish(results);
    await this.keep({ tournament, entries, ruleset }, plan.toKeep(results));
    return tournament;
  }

  private keep(played: Played, known: KnownResults): Promise<void> {
    const results = packResults(known);
    const isChosenKind = !played.tournament.lineup.melee === !this.store.current.value.melee;
    if (isChosenKind) this.sum = results?.sum;
    return batch(() => {
      this.latest.value = played;
      if (isChosenKind) this.known.value = known;
      this.timesPlayed.value++;
      return this.store.change(keepingResults(played.tournament.lineup.melee, results));
    });
  }
}
