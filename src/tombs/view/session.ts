import { computed, signal } from '@preact/signals';
import type { Reply } from '../../engine/index.ts';
import type { Campaign, Game, TombsCommand, TombsEvent } from '../rules/view.ts';
import { autosaveAfter, manualSaveRefusal } from '../rules/view.ts';
import { exportBackup } from './saves/backup-file.ts';
import { type SaveParts, toSaveParts } from './saves/save-files.ts';
import type { SaveOptions, SaveStore } from './saves/save-store.ts';
import type { SaveSlot } from './saves/slots.ts';

/** How long a change in a dungeon waits for its autosave, so that a walk is not saved at every step. */
const SOON_MS = 5000;

interface Autosave extends SaveOptions {
  /** How many changes `parts` holds. */
  readonly changes?: number;
  /** It is shown only if it fails, or ends a failure. */
  readonly isQuiet?: boolean;
}

type Listener = (events: readonly TombsEvent[], command: TombsCommand) => void;

/** A game in play: it sends commands, tells the screen of changes, and saves when the rules say so. */
export class Session {
  /** How the latest save went. `count` tells one save from the next. */
  readonly lastSave = signal<{ slot: SaveSlot; stored: boolean; count: number } | undefined>(undefined);
  readonly hasAutosaveFailed = signal(false);
  /** The latest command that a mod's failure undid. */
  readonly modFailure = signal<{ readonly reason: string } | undefined>(undefined);
  /** What mods draw. That takes a copy of the world, so it is done once for each change. */
  readonly marks = computed(() => {
    void this.revision.value;
    return this.campaign.marks();
  });
  private readonly revision = signal(0);
  private readonly listeners = new Set<Listener>();
  /** How many commands have changed the game, and how many of them its autosave holds. */
  private changes = 0;
  private savedChanges?: number;
  /** The latest autosave, which may still be being written. */
  private autosave = Promise.resolve(true);
  /** The autosave that is written once this task's commands are over. */
  private queued?: Autosave;
  private timer?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  constructor(
    readonly campaign: Campaign,
    private readonly saveStore: SaveStore,
    isAutosave: boolean,
  ) {
    this.savedChanges = isAutosave ? 0 : undefined;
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
      this.announce([], command);
      return reply;
    }
    this.changes++;
    const { events } = reply;
    this.planAutosave(events);
    this.announce(events, command);
    return reply;
  }

  /** Calls the listener with the events of every command. Returns a function that removes it. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get isUnsaved(): boolean {
    return this.savedChanges !== this.changes;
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
    return this.isUnsaved && hasBegun ? this.save('auto') : this.autosave;
  }

  /** Makes this the stored game, in place of any other. */
  replaceStoredGame(originals: readonly SaveParts[] = []): Promise<boolean> {
    return this.save('auto', { purge: true, keep: originals });
  }

  /** Stores this game, and with it the save that it was made from by taking out a mod's content. */
  saveWithOriginal(original: SaveParts): Promise<boolean> {
    return this.save('auto', { keep: [original] });
  }

  get hasOriginals(): boolean {
    return this.saveStore.originals.length > 0;
  }

  backup(): string {
    return exportBackup(this.campaign, this.saveStore.originals);
  }

  /** Call it on leaving a game, or a late autosave would replace whatever is played next. */
  close(): void {
    this.isClosed = true;
    this.cancelAutosave();
  }

  private planAutosave(events: readonly TombsEvent[]): void {
    const when = this.isClosed ? undefined : autosaveAfter(this.campaign.game, events);
    if (when === 'soon') this.timer ??= setTimeout(() => void this.save('auto', { isQuiet: true }), SOON_MS);
    if (when !== 'now') return;
    if (events.some(({ type }) => type === 'began' || type === 'regenerated')) {
      void this.replaceStoredGame();
      return;
    }
    // One press can send dozens of commands. They make one save, so the older copy is the game before the press.
    this.queued = { parts: toSaveParts(this.campaign), changes: this.changes };
    queueMicrotask(() => this.queued && void this.save('auto', this.queued));
  }

  private cancelAutosave(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queued = undefined;
  }

  private announce(events: readonly TombsEvent[], command: TombsCommand): void {
    for (const listener of this.listeners) listener(events, command);
    this.revision.value++;
  }

  private async save(slot: SaveSlot, options: Autosave = {}): Promise<boolean> {
    const { changes = this.changes, isQuiet } = options;
    const writing = this.saveStore.save(slot, this.campaign, options);
    if (slot === 'auto') {
      this.queued = undefined;
      if (changes === this.changes) this.cancelAutosave();
      this.savedChanges = changes;
      this.autosave = writing;
    }
    const stored = await writing;
    if (slot === 'auto' && writing === this.autosave) {
      if (!stored) this.savedChanges = undefined;
      this.hasAutosaveFailed.value = !stored;
    }
    const last = this.lastSave.peek();
    if (!isQuiet || !stored || last?.stored === false)
      this.lastSave.value = { slot, stored, count: (last?.count ?? 0) + 1 };
    return stored;
  }
}
