import { computed, signal } from '@preact/signals';
import { marksOf, type Reply } from '../../../engine/index.ts';
import type { Campaign } from '../../rules/campaign.ts';
import type { TombsCommand } from '../../rules/commands.ts';
import { autosavesAfter, manualSaveRefusal } from '../../rules/saving.ts';
import type { TombsEvent } from '../../rules/state/events.ts';
import type { Game } from '../../rules/state/game.ts';
import type { Crypt, SaveSlot } from './crypt.ts';

type Listener = (events: readonly TombsEvent[]) => void;

/** A game in play: it sends commands, tells the screen of changes, and saves when the rules say so. */
export class Session {
  /** How the latest save went. `count` tells one save from the next. */
  readonly lastSave = signal<{ slot: SaveSlot; stored: boolean; count: number } | undefined>(undefined);
  /** The latest command that a mod's failure undid. */
  readonly modFailure = signal<{ readonly reason: string } | undefined>(undefined);
  /** What mods draw. That takes a copy of the world, so it is done once for each change. */
  readonly marks = computed(() => marksOf(this.game.world));
  private readonly revision = signal(0);
  private readonly listeners = new Set<Listener>();
  /** Whether the game differs from its autosave. */
  private changed: boolean;
  /** The latest autosave, which may still be being written. */
  private autosave = Promise.resolve(true);

  constructor(
    readonly campaign: Campaign,
    private readonly crypt: Crypt,
    isAutosave: boolean,
  ) {
    this.changed = !isAutosave;
  }

  /** A component that reads this is drawn again after every command. */
  get game(): Game {
    void this.revision.value;
    return this.campaign.game;
  }

  /** Why a command would be refused, if it would be. A component that asks is drawn again, too. */
  refusal(command: TombsCommand): string | undefined {
    void this.revision.value;
    return this.campaign.refusal(command);
  }

  send(command: TombsCommand): Reply<TombsEvent> {
    const reply = this.campaign.send(command);
    if (!reply.ok) {
      if (reply.mod === undefined) return reply;
      this.modFailure.value = reply;
      // The world has been put back, so what the screen holds of it is out of date.
      this.announce([]);
      return reply;
    }
    this.changed = true;
    const { events } = reply;
    if (autosavesAfter(this.campaign.game, events))
      void this.save(
        'auto',
        events.some(({ type }) => type === 'began' || type === 'regenerated'),
      );
    this.announce(events);
    return reply;
  }

  /** Hears the events of every command. Returns a function that stops it. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get isUnsaved(): boolean {
    return this.changed;
  }

  get manualSaveRefusal(): string | undefined {
    return manualSaveRefusal(this.game);
  }

  async saveByHand(): Promise<boolean> {
    return this.manualSaveRefusal === undefined && this.save('manual');
  }

  /** For quitting, which includes closing, reloading and hiding the tab. Resolves to whether all is stored. */
  saveOnQuit(): Promise<boolean> {
    const hasBegun = this.campaign.game.scene.mode !== 'title';
    return this.changed && hasBegun ? this.save('auto') : this.autosave;
  }

  /** Makes this the stored game, in place of any other. */
  replaceStoredGame(): Promise<boolean> {
    return this.save('auto', true);
  }

  private announce(events: readonly TombsEvent[]): void {
    for (const listener of this.listeners) listener(events);
    this.revision.value++;
  }

  private async save(slot: SaveSlot, purge: boolean = false): Promise<boolean> {
    const writing = this.crypt.save(slot, this.campaign, purge);
    if (slot === 'auto') {
      this.changed = false;
      this.autosave = writing;
    }
    const stored = await writing;
    if (slot === 'auto' && !stored) this.changed = true;
    this.lastSave.value = { slot, stored, count: (this.lastSave.peek()?.count ?? 0) + 1 };
    return stored;
  }
}
