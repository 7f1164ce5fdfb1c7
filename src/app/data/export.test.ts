import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  ARENA,
  afterImport,
  MAX_EXPORT_BYTES,
  MAX_EXPORT_VALUES,
  MOD,
  NO_CHECK,
  PROGRAM,
  pack,
  Storage,
  TOMBS_SAVE,
  UnreadableExport,
  unpack,
  writeExport,
} from '../../storage/index.ts';
import { expectRefusedOrUnchanged } from '../../storage/testing/damage.ts';
import { reordered } from '../../storage/testing/reordering.ts';
import { checkInGames, readImport } from './checks.ts';

// The fixture is never to be edited. If it fails to open, players' exports fail too: add a migration.
const TEXT = readFileSync('src/app/data/fixtures/export-version-1.json', 'utf8');
const VALUES = JSON.parse(TEXT).data.values;
const SAVE = Object.keys(VALUES).find((key) => key.startsWith('tombs-save/manual'));
const MAP = Object.keys(VALUES).find((key) => key.startsWith('tombs-map'));

const read = (text) => readImport(Buffer.from(text));
const mapOf = (values) => new Map(Object.entries(values).filter(([, value]) => value !== undefined));
const program = (id, source = 'NOP') => ({ id, name: id, source, savedAt: 1 });

/** A file with a true checksum, from a writer that checks nothing. */
const checksummed = (values) =>
  JSON.stringify({
    ...JSON.parse(TEXT),
    ...pack(
      { migrations: [], checksummed: true },
      { exportedAt: 0, values: JSON.parse(JSON.stringify(values)) },
    ),
  });

function withWorld(change) {
  const save = structuredClone(unpack(TOMBS_SAVE, VALUES[SAVE]));
  change(save.world);
  return { ...VALUES, [SAVE]: pack(TOMBS_SAVE, save) };
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('an export', () => {
  const pretty = JSON.stringify(JSON.parse(TEXT), null, 4).replaceAll('\n', '\r\n');
  it.each([
    ['as it was', Buffer.from(TEXT)],
    ['with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['laid out, with CRLF', Buffer.from(`${pretty}\r\n`)],
    ['in UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['in UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ])('is read %s', (_, bytes) => {
    expect(Object.fromEntries(readImport(bytes).contents)).toEqual(VALUES);
  });

  it('is read with its keys in another order, and sets nothing aside as different', () => {
    const foreign = { 'hologram/a': { a: 1, b: 2 }, 'program/new': { version: 9, data: { a: 1, b: 2 } } };
    const contents = mapOf({ ...VALUES, ...foreign });
    const text = reordered(writeExport({ exportedAt: 0, contents }, checkInGames));
    expect(afterImport(contents, read(text).contents)).toEqual(contents);
  });

  const crowd = Object.fromEntries(Array.from({ length: MAX_EXPORT_VALUES + 1 }, (_, i) => [`x/${i}`, 0]));
  const mod = (id) => pack(MOD, { id, version: '1', title: id, description: '', source: '', enabled: true });
  const mods = (count) =>
    checksummed(Object.fromEntries(Array.from({ length: count }, (_, i) => [`mod/m${i}`, mod(`m${i}`)])));
  it('is read with as many mods as one may have', () => expect(read(mods(32)).contents.size).toBe(32));

  const badArena = pack(ARENA, { id: 'a', arena: { name: 'a', rows: [] }, savedAt: 0 });
  it.each([
    ['is empty', () => '', /empty/],
    ['is other JSON', () => '{"name":"pit"}', /not a file that/],
    ['is of the Tombs alone', () => '{"kind":"Treads & Tombs: a game of the Tombs"}', /title screen/],
    ['is too large', () => Buffer.alloc(MAX_EXPORT_BYTES + 1), /limit is 64 MiB/],
    ['has too many values', () => checksummed(crowd), /limit is 20000/],
    ['has too many mods', () => mods(33), /limit is 32/],
    ['is from a newer version', () => TEXT.replace(/"version": ?1/, '"version":2'), /newer version/],
    ['was edited', () => TEXT.replace('ROT_L', 'ROT_R'), /checksum/],
    ['has a value of the wrong shape', () => checksummed({ 'program/a': pack(PROGRAM, {}) }), /a program/],
    [
      'has a value under another’s key',
      () => checksummed({ 'program/a': pack(PROGRAM, program('b')) }),
      /a program/,
    ],
    ['has an arena that cannot be played', () => checksummed({ 'arena/a': badArena }), /your arenas/],
    ['has a save without its map', () => checksummed({ ...VALUES, [MAP]: undefined }), /game of the Tombs/],
    [
      'has a world that cannot be played',
      () => checksummed(withWorld((world) => world.entities.splice(0))),
      /Tombs/,
    ],
  ])('is refused if it %s', (_, file, message) => {
    expect(() => read(file())).toThrow(message);
  });

  it('is refused in plain words wherever it is cut or altered, unless it still means the same', () => {
    expectRefusedOrUnchanged(TEXT, read, UnreadableExport, /^is (damaged|empty|not a file|from a newer)/);
  });

  it('marks a hardcore game as restored, even one whose mods are not here', () => {
    const values = withWorld((world) => {
      world.resources.Progress.hardcore = true;
      world.mods.push({ id: 'pets', version: '1', components: [], resources: [], content: {} });
    });
    const { contents, hasHardcore } = read(checksummed(values));
    expect([hasHardcore, contents.get(SAVE).data.world.resources.Progress.restored]).toEqual([true, true]);
    expect(read(TEXT).hasHardcore).toBe(false);
  });

  it('carries what is damaged or newer, and can still be imported', () => {
    const odd = { 'program/new': { version: 9, data: 1 }, 'hologram/a': 2, 'damaged/draft/red/5': 3 };
    const contents = mapOf({ ...VALUES, ...odd, 'program/bad': 'rubbish', [MAP]: undefined });
    const values = Object.fromEntries(read(writeExport({ exportedAt: 0, contents }, checkInGames)).contents);
    expect(values).toMatchObject(odd);
    expect(Object.values(values)).toEqual(expect.arrayContaining(['rubbish', VALUES[SAVE]]));
    expect([values['program/bad'], values[SAVE]]).toEqual([undefined, undefined]);
  });
});

it('an import keeps what this version cannot read, and nothing else', () => {
  const newer = { version: 9, data: 'newer' };
  const kept = { 'tombs-save/auto-9': newer, [MAP]: VALUES[MAP], 'damaged/a/1': 1, 'hologram/a': 2 };
  const old = {
    ...kept,
    'program/a': newer,
    'program/b': pack(PROGRAM, program('b')),
    'draft/red': 'rubbish',
  };
  const imported = mapOf({ 'program/a': pack(PROGRAM, program('a')) });
  const after = afterImport(mapOf(old), imported);
  expect([...after].filter(([key]) => !(key in kept)).sort()).toEqual([
    [expect.stringMatching(/^damaged\/draft\/red\//), 'rubbish'],
    [expect.stringMatching(/^damaged\/program\/a\//), newer],
    ...imported,
  ]);
  expect(Object.fromEntries(after)).toMatchObject(kept);
  expect(read(writeExport({ exportedAt: 0, contents: after }, NO_CHECK)).contents).toEqual(after);
});

describe('replacing everything', () => {
  const contentsOf = async (database) => (await new Storage(vi.fn(), database).everything()).contents;

  it('shuts out every page that was open, and its journal', async () => {
    const notes = new Map();
    // Notes are never struck out, as when a browser dies.
    vi.stubGlobal('localStorage', {
      getItem: (key) => notes.get(key),
      setItem: (key, value) => notes.set(key, value),
      removeItem: () => {},
    });
    const outdated = vi.fn();
    const [here, there] = [new Storage(vi.fn(), 'shut'), new Storage(vi.fn(), 'shut', { outdated })];
    const change = { format: PROGRAM, id: 'old', data: program('old') };
    await there.commit([change]);
    await here.replaceAll(() => mapOf(VALUES));
    await vi.waitFor(() => expect(outdated).toHaveBeenCalledOnce());
    for (const storage of [here, there])
      expect([await storage.write(PROGRAM, 'old', change.data), await storage.commit([change])]).toEqual([
        false,
        false,
      ]);
    await new Storage(vi.fn(), 'shut').finishLastCommit();
    expect([notes.size, await contentsOf('shut')]).toEqual([1, mapOf(VALUES)]);
  });

  it('changes nothing if its last write fails, and every page carries on', async () => {
    const [here, there] = [new Storage(vi.fn(), 'undone'), new Storage(vi.fn(), 'undone')];
    await there.write(PROGRAM, 'a', program('a'));
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (key === Object.keys(VALUES).at(-1)) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    await expect(here.replaceAll(() => mapOf(VALUES))).rejects.toThrow('storage is full');
    await there.write(PROGRAM, 'b', program('b'));
    await here.write(PROGRAM, 'c', program('c'));
    expect([...(await contentsOf('undone')).keys()]).toEqual(['program/a', 'program/b', 'program/c']);
  });
});

it('carries a program in C as C', () => {
  const inC = { ...program('turret', 'int main(void) { fire(); }'), syntax: 'c' };
  const { contents } = read(checksummed({ 'program/turret': pack(PROGRAM, inC) }));
  expect(unpack(PROGRAM, contents.get('program/turret'))).toEqual(inC);
});
