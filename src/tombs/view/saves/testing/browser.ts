import 'fake-indexeddb/auto';
import { clear, createStore, entries, set } from 'idb-keyval';
import { vi } from 'vitest';
import { Storage } from '../../../../storage/index.ts';
import { rulesetWith } from '../../../testing/content.ts';
import { inTown, Play } from '../../../testing/scenes.ts';
import { Session } from '../../session.ts';
import { SaveStore } from '../save-store.ts';

let count = 0;

/** Each call of `open` is a new page on the same storage. */
export function newBrowser() {
  const database = `tombs-${count++}`;
  const store = createStore(database, 'shelf');
  const problems = [];
  const newStorage = () => new Storage((problem) => problems.push(problem), database);
  const newSaveStore = (ruleset = rulesetWith()) => new SaveStore(newStorage(), ruleset);
  const open = async (ruleset) => {
    const saveStore = newSaveStore(ruleset);
    return { saveStore, ...(await saveStore.open()) };
  };
  const stored = async () => Object.fromEntries(await entries(store));
  return {
    ...{ problems, newStorage, newSaveStore, open, stored },
    clear: () => clear(store),
    put: (key, value) => set(key, value, store),
    keys: async (prefix) => Object.keys(await stored()).filter((key) => key.startsWith(prefix)),
    /** The world that a new page would resume from a slot. */
    saved: async (slot = 'auto') => (await open())[slot].good?.campaign.snapshot(),
  };
}

export function playing(campaign, saveStore, isAutosave = false) {
  const session = new Session(campaign, saveStore, isAutosave);
  return { session, play: new Play(campaign, session) };
}

/** A party in town, stored in a new browser. */
export async function storedGame(options = {}) {
  const browser = newBrowser();
  const { saveStore } = await browser.open();
  const { session, play } = playing(inTown(options).campaign, saveStore);
  await session.replaceStoredGame();
  return { browser, saveStore, session, play };
}

/** Storage fills up just as a save is put, after its maps. Returns a function that makes room again. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key.startsWith('tombs-save')) throw new DOMException('Full.', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  return () => spy.mockRestore();
}
