import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { ONLY, SETTINGS, Storage } from '../storage/index.ts';

it("a refused change merges with another tab's later one, which wins where both changed a setting", async () => {
  vi.stubGlobal('matchMedia', () => new EventTarget());
  const { changeSettings, settings } = await import('./settings.ts');
  const { storage } = await import('./storage.ts');
  const theirs = { ...settings.value, motion: 'full', spellNames: 'classic' };
  const other = new Storage(() => {});
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  changeSettings({ sound: true, motion: 'reduced' });
  await expect.poll(() => storage.isUnstored(SETTINGS, ONLY)).toBe(true);
  vi.restoreAllMocks();
  await other.write(SETTINGS, ONLY, theirs);
  await expect
    .poll(() => other.read(SETTINGS, ONLY, (stored) => stored), { timeout: 30_000 })
    .toEqual({ ...theirs, sound: true });
});
