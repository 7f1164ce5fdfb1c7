import type { Ruleset } from '../../../engine/index.ts';
import type { Storage } from '../../../storage/index.ts';
import { textOf } from '../../../vm/index.ts';
import { firstAlike, MAX_TANKS, type Melee, spawnsProblem, teamsProblem } from '../../index.ts';
import { ArenaLibrary } from '../arena-editor/arena-library.ts';
import type { DraftData } from './draft.ts';
import { readKept } from './kept.ts';
import { everyoneAlone, firstFree, type Lineup, type LineupEntry, teamForNewTank } from './lineup.ts';
import type { Options } from './match-options.ts';
import { DEFAULT_MELEE_OPTIONS, MELEE_KIND } from './melee-kind.ts';
import type { Program } from './program-library.ts';
import { ScreenState } from './screen-state.ts';

/**
 * The state of the melee's screen, with the ways to change its line-up.
 * Those that can take a program out of the melee first put its unsaved work in the library, and return what they kept.
 */
export class MeleeState extends ScreenState {
  private changing: Promise<unknown> = Promise.resolve();

  /** Picks up where the student left off. A match in progress comes back paused. */
  static async open(
    ruleset: Ruleset,
    storage: Storage,
    defaults: Options = DEFAULT_MELEE_OPTIONS,
    arenas: ArenaLibrary = new ArenaLibrary(storage),
  ): Promise<MeleeState> {
    const state = new MeleeState(await readKept({ kind: MELEE_KIND, ruleset, storage, arenas }, defaults));
    await state.library.refresh();
    // Another tab's line-up may have left out a program that this one was writing.
    for (const draft of state.allDrafts)
      if (!state.tankDrafts.peek().includes(draft) && draft.unsaved.peek()) await draft.keepUnsaved();
    return state;
  }

  /** The match on the field, or before one has begun, the one that Run would start. */
  melee(): Melee {
    const { sources, arena, seed, turnLimit, core } = this.spec();
    const teams = this.lineup.value.map(({ team }) => team);
    return { names: this.programNames(), sources, teams, arena, seed, turnLimit, core };
  }

  /** The other tanks that run a tank's program. */
  sharersOf(tank: number): number[] {
    const lineup = this.lineup.value;
    return [...lineup.keys()].filter(
      (other) => other !== tank && lineup[other].program === lineup[tank].program,
    );
  }

  whyNotAdd(): string | undefined {
    const count = this.lineup.value.length;
    if (count === MAX_TANKS) return `A melee has at most ${MAX_TANKS} tanks.`;
    const { arena } = this.options.value;
    return (
      spawnsProblem(arena, count + 1) &&
      `The arena "${arena.name}" has only ${count} spawns. For more tanks, choose another.`
    );
  }

  whyNotRemove(): string | undefined {
    return this.lineup.value.length === 2 ? 'A melee needs at least two tanks.' : undefined;
  }

  whyNotTeam(tank: number, team: number): string | undefined {
    return teamsProblem(this.with(tank, { team }).map((entry) => entry.team));
  }

  /** The new tank runs what its team runs, if they all share a program. Otherwise it has its own. */
  addTank(): void {
    if (this.whyNotAdd()) return;
    const lineup = this.lineup.value;
    const team = teamForNewTank(lineup);
    const programs = lineup.filter((entry) => entry.team === team).map(({ program }) => program);
    const isShared = programs.length > 1 && new Set(programs).size === 1;
    this.changeOptions({
      tanks: [...lineup, { team, program: isShared ? programs[0] : firstFree(lineup, 'program') }],
    });
  }

  /** The tanks after it move up, and so change colour. If only one team is left, it breaks up. */
  async removeTank(tank: number): Promise<Program[]> {
    if (this.whyNotRemove()) return [];
    const left = this.lineup.value.filter((_, other) => other !== tank);
    return this.setLineup(teamsProblem(left.map(({ team }) => team)) ? everyoneAlone(left) : left);
  }

  setTeam(tank: number, team: number): void {
    if (!this.whyNotTeam(tank, team)) this.changeOptions({ tanks: this.with(tank, { team }) });
  }

  /** From now on the two run one program, and an edit changes both. */
  share(tank: number, other: number): Promise<Program[]> {
    return this.setLineup(this.with(tank, { program: this.lineup.value[other].program }));
  }

  /** Makes all of a tank's team share its program. */
  shareWithTeam(tank: number): Promise<Program[]> {
    const lineup = this.lineup.value;
    const { team, program } = lineup[tank];
    return this.setLineup(lineup.map((entry) => (entry.team === team ? { team, program } : entry)));
  }

  /** Gives a tank a program of its own. Any that it shared with keep theirs. */
  give(tank: number, data: DraftData, isFile?: boolean): Promise<Program[]> {
    return this.inTurn(async () => {
      const lineup = this.lineup.value;
      const program = this.sharersOf(tank).length > 0 ? firstFree(lineup, 'program') : lineup[tank].program;
      const kept = await this.allDrafts[program].open(data, isFile);
      if (program !== lineup[tank].program) this.changeOptions({ tanks: this.with(tank, { program }) });
      return kept ? [kept] : [];
    });
  }

  /** The copy has no original in the library, so saving it cannot replace what the other tank came from. */
  copy(tank: number, other: number): Promise<Program[]> {
    return this.give(tank, { ...this.tankDrafts.value[other].data.value, from: null });
  }

  /** Takes in a whole melee. Tanks with the same name and text share a program. */
  take({ names, sources, teams, arena, seed, turnLimit, core }: Melee): Promise<Program[]> {
    return this.inTurn(async () => {
      const programs = firstAlike({ names, sources });
      const kept: (Program | undefined)[] = [];
      for (const [at, draft] of this.allDrafts.entries()) {
        const data = programs.includes(at) && { name: names[at], ...textOf(sources[at]), from: null };
        kept.push(await (data ? draft.open(data) : draft.keepUnsaved()));
      }
      const tanks = programs.map((program, tank) => ({ program, team: teams[tank] }));
      this.changeOptions({ tanks, arena, seed, turnLimit, core });
      return kept.filter((program) => program !== undefined);
    });
  }

  async setLineup(tanks: Lineup): Promise<Program[]> {
    const before = new Set(this.tankDrafts.value);
    this.changeOptions({ tanks });
    const dropped = [...before].filter((draft) => !this.tankDrafts.value.includes(draft));
    return this.inTurn(async () => {
      const kept: (Program | undefined)[] = [];
      for (const draft of dropped) kept.push(await draft.keepUnsaved());
      return kept.filter((program) => program !== undefined);
    });
  }

  private with(tank: number, change: Partial<LineupEntry>): Lineup {
    return this.lineup.value.map((entry, at) => (at === tank ? { ...entry, ...change } : entry));
  }

  /** Two changes at once could pick the same free draft, or the same name in the library. */
  private inTurn<T>(change: () => Promise<T>): Promise<T> {
    const done = this.changing.then(change, change);
    this.changing = done;
    return done;
  }
}
