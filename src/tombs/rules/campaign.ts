import {
  dispatchOrFail,
  dispatchWhole,
  type Mark,
  ModError,
  marksOf,
  type Reply,
  type Ruleset,
  restoreSnapshot,
  type Snapshot,
  takeSnapshot,
  World,
} from '../../engine/index.ts';
import type { TombsCommand } from './commands.ts';
import { type Removals, removeMissingContent } from './saves/missing-content.ts';
import { checkSave } from './saves/save-check.ts';
import type { TombsEvent } from './state/events.ts';
import { type Game, gameOf, type ReadonlyGame } from './state/game.ts';

export interface ReducedGame {
  readonly campaign: Campaign;
  readonly removals: Removals;
}

/** One game of the Tombs, played through its world's commands. */
export class Campaign {
  protected readonly writable: Game;

  constructor(ruleset: Ruleset) {
    this.writable = new World(ruleset).shared(gameOf);
  }

  /** Only `send` changes it. */
  get game(): ReadonlyGame {
    return this.writable;
  }

  /** Throws a `SnapshotError` if the snapshot does not hold a game that can be played. */
  static resume(ruleset: Ruleset, snapshot: unknown): Campaign {
    const campaign = new Campaign(ruleset);
    restoreSnapshot(campaign.writable.world, snapshot);
    campaign.finishResuming(snapshot as Snapshot);
    return campaign;
  }

  /** The same for a snapshot that holds the content of mods that are off, which is taken out. */
  static resumeWithoutMods(ruleset: Ruleset, snapshot: Snapshot): ReducedGame {
    const campaign = new Campaign(ruleset);
    restoreSnapshot(campaign.writable.world, snapshot);
    const removals = removeMissingContent(campaign.writable, snapshot.mods ?? []);
    campaign.finishResuming(snapshot);
    return { campaign, removals };
  }

  private finishResuming({ mods }: Snapshot): void {
    const { world } = this.writable;
    checkSave(this.writable, mods);
    for (const plugin of world.ruleset.plugins) plugin.resume?.(world);
  }

  /** If a mod fails, the reply names it, and the game is as it was. */
  send(command: TombsCommand): Reply<TombsEvent> {
    return dispatchWhole(this.writable.world, command) as Reply<TombsEvent>;
  }

  refusal(command: TombsCommand): string | undefined {
    try {
      return this.writable.world.refusal(command);
    } catch (error) {
      if (error instanceof ModError) return error.message;
      throw error;
    }
  }

  /** What mods draw. */
  marks(): Mark[] {
    return marksOf(this.writable.world);
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.writable.world);
  }
}

/** For a game that nobody saves. A mod's failure is thrown, since being ready to undo it costs more than playing. */
export class ThrowawayCampaign extends Campaign {
  override send(command: TombsCommand): Reply<TombsEvent> {
    return dispatchOrFail(this.writable.world, command) as Reply<TombsEvent>;
  }
}
