import { computed, signal } from '@preact/signals';
import { MAX_MODS, MOD, type Storage, type Stored } from '../../storage/index.ts';
import type { ModFile } from '../index.ts';

/** A switch is `underWay` until it is `over`, and is `stored` in between unless it fails. */
export type ModsChange = 'underWay' | 'stored' | 'over';

export type InstalledMod = Stored<typeof MOD>;

/** The installed mods. Each change starts from what is stored, which another tab may have changed. */
export class Collection {
  readonly mods = signal<readonly InstalledMod[]>([]);
  readonly enabled = computed((): ModFile[] =>
    this.mods.value.filter(({ enabled }) => enabled).map(({ id, source }) => ({ name: id, source })),
  );

  constructor(
    private readonly storage: Storage,
    readonly onChange: (change: ModsChange) => void,
  ) {}

  find(id: string): InstalledMod | undefined {
    return this.mods.value.find((mod) => mod.id === id);
  }

  async refresh(): Promise<void> {
    const stored = await this.storage.readAll(MOD);
    if (stored && JSON.stringify(stored) !== JSON.stringify(this.mods.peek())) this.mods.value = stored;
  }

  /** It takes the place of any with the same id. This and the next two throw, in words for the player. */
  async install(mod: Omit<InstalledMod, 'enabled'>): Promise<void> {
    await this.refresh();
    if (!this.find(mod.id) && this.mods.value.length >= MAX_MODS)
      throw new Error(`You have ${MAX_MODS} mods, which is the limit. Remove one first.`);
    await this.change(this.storage.write(MOD, mod.id, { ...mod, enabled: true }));
  }

  async setEnabled(id: string, enabled: boolean): Promise<void> {
    await this.refresh();
    const mod = this.find(id);
    if (mod) await this.change(this.storage.write(MOD, id, { ...mod, enabled }));
  }

  remove(id: string): Promise<void> {
    return this.change(this.storage.remove(MOD, id));
  }

  private async change(writing: Promise<boolean>): Promise<void> {
    if (!(await writing)) throw new Error('That could not be stored, so your mods are as they were.');
    this.onChange('stored');
    await this.refresh();
  }
}
