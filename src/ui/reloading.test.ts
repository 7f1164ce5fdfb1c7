import 'fake-indexeddb/auto';
import { createStore, set } from 'idb-keyval';
import { expect, it } from 'vitest';
import { MOD_DRAFT, ONLY } from '../storage/index.ts';
import { prepareToReload } from './reloading.ts';
import { storage } from './storage.ts';

it("a reload asks first about work that could not be written over a newer version's", async () => {
  await set('mod-draft/current', { version: 9, data: 'newer' }, createStore('treads-and-tombs', 'shelf'));
  await storage.read(MOD_DRAFT, ONLY, (draft) => draft);
  expect(await prepareToReload()).toEqual([]);
  await storage.write(MOD_DRAFT, ONLY, { source: '// mine' });
  expect(await prepareToReload()).toEqual(['the work that this browser could not store']);
});
