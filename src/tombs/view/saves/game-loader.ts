import { type Signal, signal } from '@preact/signals';
import { ModError, type Ruleset } from '../../../engine/index.ts';
import type { Storage } from '../../../storage/index.ts';
import { Campaign } from '../../rules/view.ts';
import { Session } from '../session.ts';
import type { Backup } from './backup-file.ts';
import type { OpenedSave, SaveNeedsMod } from './save-files.ts';
import { SaveStore } from './save-store.ts';
import type { Slots } from './slots.ts';
import { lockTombs } from './tab-lock.ts';

export type LoaderState =
  | { readonly at: 'outside' | 'otherTab' }
  /** With no slots, storage could not be read. */
  | { readonly at: 'title'; readonly slots?: Slots }
  | { readonly at: 'play'; readonly session: Session };

/** Set in this tab while a game is in play, so that a reload goes straight back to it. */
const PLAYING = 'tombs-playing';

function setPlaying(playing: boolean): void {
  try {
    sessionStorage.setItem(PLAYING, String(playing));
  } catch {
    // A reload then shows the title screen, and Continue is there.
  }
}

function wasPlaying(): boolean {
  try {
    return sessionStorage.getItem(PLAYING) === 'true';
  } catch {
    return false;
  }
}

/** Starts, loads and quits games, and holds the lock that keeps the Tombs to one tab. */
export class GameLoader {
  readonly state: Signal<LoaderState> = signal({ at: 'outside' });
  private readonly saveStore: SaveStore;
  private release?: () => void;
  /** Entering and leaving run in order, however fast the player goes back and forth. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    readonly ruleset: Ruleset,
    storage: Storage,
  ) {
    this.saveStore = new SaveStore(storage, ruleset);
    storage.includeInExports(() =>
      this.session?.isUnsaved ? this.saveStore.changesFor(this.session.campaign) : [],
    );
  }

  private get session(): Session | undefined {
    const state = this.state.peek();
    return state.at === 'play' ? state.session : undefined;
  }

  enter(): void {
    this.queue = this.queue.then(async () => {
      if (this.session) return;
      this.release ??= await lockTombs(() => this.yieldToOtherTab());
      if (!this.release) {
        this.state.value = { at: 'otherTab' };
        return;
      }
      const slots = await this.saveStore.open().catch(() => undefined);
      if (wasPlaying() && slots?.auto.good && !slots.auto.problem)
        this.resume(slots.auto.good.campaign, true);
      else this.state.value = { at: 'title', slots };
    });
  }

  /** Going to another screen is quitting. A game that could not be stored stays in memory, with the lock. */
  leave(): void {
    // Not queued, because the page may be closing.
    void this.saveOnQuit();
    this.queue = this.queue.then(async () => {
      if (!(await this.leaveGame())) return;
      this.release?.();
      this.release = undefined;
    });
  }

  async saveOnQuit(): Promise<boolean> {
    return this.session?.saveOnQuit() ?? true;
  }

  /** Resolves to false, and stays in the game, if it could not be stored. */
  quitToTitle(): Promise<boolean> {
    const quitting = this.queue.then(async () => {
      if (!(await this.leaveGame())) return false;
      setPlaying(false);
      this.state.value = { at: 'title', slots: await this.saveStore.open().catch(() => undefined) };
      return true;
    });
    this.queue = quitting.then();
    return quitting;
  }

  /** Commands can still come while a save is being written, so it saves until none has. */
  private async leaveGame(): Promise<boolean> {
    do {
      if (!(await this.saveOnQuit())) return false;
    } while (this.session?.isUnsaved);
    this.session?.close();
    this.state.value = { at: 'outside' };
    return true;
  }

  /** This tab's game was saved as it was hidden, and the other tab has played on from there. */
  private yieldToOtherTab(): void {
    this.session?.close();
    this.release = undefined;
    this.state.value = { at: 'otherTab' };
  }

  resume(campaign: Campaign, isLatestAutosave: boolean): Session {
    const session = new Session(campaign, this.saveStore, isLatestAutosave);
    setPlaying(true);
    this.state.value = { at: 'play', session };
    return session;
  }

  /** This and `restore` replace the stored game. */
  begin(seed: string, hardcore: boolean): void {
    const campaign = new Campaign(this.ruleset);
    const reply = campaign.send({ type: 'newGame', seed, hardcore });
    if (reply.ok) this.restore({ campaign, originals: [] });
    else if (reply.mod !== undefined) throw new ModError(reply.mod, reply.reason);
  }

  restore({ campaign, originals }: Backup): void {
    void this.resume(campaign, false).replaceStoredGame(originals);
  }

  goOnWithoutMods({ parts, reduced }: SaveNeedsMod): void {
    if (reduced) void this.resume(reduced.campaign, false).saveWithOriginal(parts);
  }

  /** Like a backup, it returns to an earlier state, so a hardcore game is marked as restored. */
  loadOriginal({ campaign }: OpenedSave): void {
    campaign.send({ type: 'markRestored' });
    void this.resume(campaign, false).saveOnQuit();
  }

  removeOriginal(id: string): void {
    this.queue = this.queue.then(async () => {
      await this.saveStore.remove([id]);
      const slots = await this.saveStore.open().catch(() => undefined);
      if (this.state.peek().at === 'title') this.state.value = { at: 'title', slots };
    });
  }

  /** For the title screen's backup. */
  get originals(): Backup['originals'] {
    return this.saveStore.originals;
  }
}
