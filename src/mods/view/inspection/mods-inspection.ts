import { signal } from '@preact/signals';
import type { GameId, ModFile } from '../../index.ts';
import type { Fault } from './faults.ts';
import { Inspection, Stuck } from './inspection.ts';
import type { Measured, SystemOrder } from './worker.ts';

export const GAME_NAMES: Readonly<Record<GameId, string>> = { tanks: 'Assembly Tanks', tombs: 'The Tombs' };
export const GAMES = Object.keys(GAME_NAMES) as GameId[];

export interface Findings {
  readonly order?: SystemOrder;
  readonly costs?: Measured['costs'];
  /** Why there are no costs. */
  readonly problem?: string;
}

/** What the enabled mods come to: which fail, and each game's systems. It fills in as it is found out. */
export class ModsInspection {
  readonly faults = signal<readonly Fault[]>([]);
  readonly games = { tanks: signal<Findings>({}), tombs: signal<Findings>({}) };
  readonly finished: Promise<void>;
  /** The game of each mod that was not left out, by its id. */
  homes: Readonly<Record<string, GameId>> = {};
  private inspection?: Inspection;
  private isCancelled = false;

  /** Given the id of a mod, it plays only the sample of that mod's game. */
  constructor(
    private files: readonly ModFile[],
    private readonly only?: string,
  ) {
    this.finished = this.inspectAll();
  }

  cancel(): void {
    this.isCancelled = true;
    this.inspection?.close();
  }

  private async inspectAll(): Promise<void> {
    for (const game of GAMES) {
      try {
        await this.report(game);
      } catch (error) {
        this.note(game, { problem: (error as Error).message });
        this.inspection?.close();
        this.inspection = undefined;
      }
    }
    this.cancel();
  }

  private async report(game: GameId): Promise<void> {
    const inspection = this.inspection ?? (await this.prepare());
    if (this.only !== undefined && this.homes[this.only] !== game) return;
    const { costs, fault } = await inspection.measure(game);
    if (fault) this.faults.value = [...this.faults.value, fault];
    this.note(game, { costs, problem: fault?.message });
  }

  private async prepare(): Promise<Inspection> {
    if (this.isCancelled) throw new Error('Cancelled.');
    const inspection = new Inspection();
    this.inspection = inspection;
    for (const file of this.files) {
      try {
        const { fault } = await inspection.load(file);
        if (fault) this.leaveOut(fault);
      } catch (error) {
        if (!(error instanceof Stuck)) throw error;
        this.leaveOut({ mod: file.name, message: error.message });
        inspection.close();
        return this.prepare();
      }
    }
    const { faults, games, ...orders } = await inspection.arrange();
    this.homes = games;
    for (const fault of faults) this.leaveOut(fault);
    for (const game of GAMES) this.note(game, { order: orders[game] });
    return inspection;
  }

  private leaveOut(fault: Fault): void {
    this.faults.value = [...this.faults.value, fault];
    this.files = this.files.filter(({ name }) => name !== fault.mod);
  }

  private note(game: GameId, findings: Findings): void {
    this.games[game].value = { ...this.games[game].value, ...findings };
  }
}
