import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { createStore, setMany } from 'idb-keyval';
import { expect, it, vi } from 'vitest';
import { MAX_MODS, MOD_DRAFT, ONLY, Storage } from '../../storage/index.ts';
import { loadMods } from '../index.ts';
import { Collection } from './collection.ts';

const mod = (id, source = '') => ({ id, version: '1', title: id, description: '', source });
const tabOn = (database) => new Collection(new Storage(() => {}, database), () => {});

it('opens the mod and the draft of version 1', async () => {
  const stored = JSON.parse(readFileSync('src/storage/fixtures/version-1.json', 'utf8'));
  await setMany(Object.entries(stored), createStore('fixture', 'shelf'));
  const collection = tabOn('fixture');
  await collection.refresh();
  expect((await loadMods(collection.enabled.value)).tanks.mods).toMatchObject([{ id: 'idle', version: '2' }]);
  const draft = await new Storage(() => {}, 'fixture').read(MOD_DRAFT, ONLY, ({ source }) => source);
  expect(draft).toBe('export default (api) => ({');
});

it("keeps another tab's update when it disables a mod", async () => {
  const [one, other] = [tabOn('tabs'), tabOn('tabs')];
  await one.install(mod('a', 'old'));
  await other.install(mod('a', 'new'));
  await one.setEnabled('a', false);
  expect(one.mods.value).toMatchObject([{ source: 'new', enabled: false }]);
});

it('refuses a mod past the limit, and still takes an update', async () => {
  const collection = tabOn('limit');
  for (let i = 0; i < MAX_MODS; i++) await collection.install(mod(`m${i}`));
  await expect(collection.install(mod('extra'))).rejects.toThrow('32 mods, which is the limit');
  await collection.install(mod('m0', 'new'));
  expect([collection.mods.value.length, collection.find('m0').source]).toEqual([MAX_MODS, 'new']);
});

it('says so when a mod cannot be stored', async () => {
  const collection = tabOn('full');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(collection.install(mod('a'))).rejects.toThrow('could not be stored');
  expect(collection.mods.value).toEqual([]);
});
