import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { ONLY, SETTINGS, type Stored } from '../storage/index.ts';
import { media } from './media.ts';
import { storage } from './storage.ts';

export type Settings = Stored<typeof SETTINGS>;

// Sound is off at first, since a class may have thirty laptops in one room.
const current = signal<Settings>({ sound: false, motion: 'system', spellNames: 'english', keys: {} });
const systemWantsCalm = media('(prefers-reduced-motion: reduce)');

export const settings: ReadonlySignal<Settings> = current;

export const reducedMotion: ReadonlySignal<boolean> = computed(() =>
  current.value.motion === 'system' ? systemWantsCalm.value : current.value.motion === 'reduced',
);

export async function loadSettings(): Promise<void> {
  current.value = (await storage.read(SETTINGS, ONLY, (stored) => stored)) ?? current.value;
}

export function changeSettings(change: Partial<Settings>): void {
  const before = current.value;
  current.value = { ...before, ...change };
  void storage.swap(SETTINGS, ONLY, current.value, (replaced, isRetry) => {
    // Whatever else differed in storage is another tab's change, and is put back. A retry is the older change, and yields.
    const theirs = Object.entries(replaced).filter(
      ([name, value]) =>
        (isRetry || !(name in change)) &&
        JSON.stringify(value) !== JSON.stringify(before[name as keyof Settings]),
    );
    if (theirs.length > 0) changeSettings(Object.fromEntries(theirs));
  });
}
