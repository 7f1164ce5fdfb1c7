import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createStore, setMany } from 'idb-keyval';
import { describe, expect, it, vi } from 'vitest';
import { ARENA, Storage } from '../../../storage/index.ts';
import { DEFAULT_ARENA } from '../../index.ts';
import { ArenaLibrary, arenaName } from './arena-library.ts';
import { Blueprint } from './blueprint.ts';
import { BLANK_ARENA } from './painting.ts';
import { Pencil } from './pencil.ts';

let count = 0;
async function openTab(database = `arenas-${count++}`) {
  const problems = [];
  const storage = new Storage((problem) => problems.push(problem), database);
  const blueprint = await Blueprint.open(storage, new ArenaLibrary(storage), [DEFAULT_ARENA]);
  return { database, storage, problems, blueprint, pencil: new Pencil(blueprint) };
}

function stroke(pencil, ...points) {
  for (const [x, y] of points) {
    pencil.moveTo({ x, y });
    pencil.press();
  }
  pencil.release();
}

const corner = ({ arena }) => arena.value.rows.slice(0, 3).map((row) => row.slice(0, 5));
const namesIn = ({ library }) => library.saved.value.map(({ arena }) => arena.name);

describe('drawing', () => {
  it.each([
    ['brush', ['####.', '...#.', '...#.']],
    ['line', ['#....', '.##..', '...#.']],
    ['box', ['####.', '#..#.', '####.']],
    ['block', ['####.', '####.', '####.']],
  ])('with the %s is one step to undo', async (tool, rows) => {
    const { pencil, blueprint } = await openTab();
    pencil.choose(tool);
    stroke(pencil, [0, 0], [3, 0], [3, 2]);
    expect(corner(blueprint)).toEqual(rows);
    blueprint.undo();
    expect(blueprint.arena.value).toEqual(BLANK_ARENA);
    blueprint.redo();
    expect(corner(blueprint)).toEqual(rows);
  });

  it('makes a shape from two presses', async () => {
    const { pencil, blueprint } = await openTab();
    pencil.choose('line');
    stroke(pencil, [1, 1]);
    expect(blueprint.unsaved.value).toBe(false);
    stroke(pencil, [4, 1]);
    expect(corner(blueprint)).toEqual(['.....', '.####', '.....']);
  });

  it.each([
    ['across', ['1,2', '38,2']],
    ['down', ['1,2', '1,21']],
    ['turn', ['1,2', '38,21']],
    ['both', ['1,2', '38,2', '1,21', '38,21']],
  ])('mirrors %s', async (symmetry, tiles) => {
    const { pencil, blueprint } = await openTab();
    pencil.symmetry.value = symmetry;
    stroke(pencil, [1, 2]);
    const walls = blueprint.arena.value.rows.flatMap((row, y) =>
      [...row.matchAll(/#/g)].map(({ index }) => `${index},${y}`),
    );
    expect(walls).toEqual(tiles);
  });

  it('moves, turns and mirrors the starts', async () => {
    const { pencil, blueprint } = await openTab();
    stroke(pencil, [4, 11], [2, 2]);
    pencil.symmetry.value = 'turn';
    stroke(pencil, [2, 2]);
    expect(blueprint.arena.value).toEqual({
      ...BLANK_ARENA,
      blue: { x: 2, y: 2, facing: 'S' },
      red: { x: 37, y: 21, facing: 'N' },
    });
  });

  it('never leaves a start on a wall or on the other start', async () => {
    const { pencil, blueprint } = await openTab();
    const point = fc.tuple(fc.constantFrom(-3, 1, 38, 39, 50), fc.constantFrom(0, 1, 22, 30));
    const move = fc.tuple(
      fc.constantFrom('brush', 'line', 'box', 'block', 'blue', 'red'),
      fc.constantFrom('none', 'across', 'down', 'both', 'turn'),
      fc.array(point, { minLength: 1, maxLength: 3 }),
    );
    for (const [tool, symmetry, points] of fc.sample(move, { seed: 5, numRuns: 200 })) {
      pencil.choose(tool);
      pencil.symmetry.value = symmetry;
      stroke(pencil, ...points);
      const { rows, blue, red } = blueprint.arena.value;
      expect(rows[blue.y][blue.x] + rows[red.y][red.x]).toBe('..');
      expect([blue.x, blue.y]).not.toEqual([red.x, red.y]);
    }
  });
});

describe('saving', () => {
  it('replaces the original, and numbers a copy', async () => {
    const { pencil, blueprint } = await openTab();
    await blueprint.save();
    stroke(pencil, [0, 0]);
    expect(blueprint.unsaved.value).toBe(true);
    await blueprint.save();
    expect(blueprint.unsaved.value).toBe(false);
    await blueprint.save(true);
    expect(namesIn(blueprint)).toEqual(['untitled', 'untitled 2']);
  });

  it('keeps the first arena when it is saved again under another name', async () => {
    const { pencil, blueprint } = await openTab();
    blueprint.label('one');
    await blueprint.save();
    blueprint.label('two');
    stroke(pencil, [0, 0]);
    await blueprint.save();
    blueprint.label('Two');
    stroke(pencil, [1, 0]);
    await blueprint.save();
    expect(
      blueprint.library.saved.value.map(({ arena }) => `${arena.name} ${arena.rows[0].slice(0, 2)}`),
    ).toEqual(['one ..', 'Two ##']);
  });

  it('never replaces what another tab has saved since', async () => {
    const first = await openTab();
    await first.blueprint.save();
    const second = await openTab(first.database);
    stroke(first.pencil, [0, 0]);
    await first.blueprint.save();
    stroke(second.pencil, [1, 0]);
    await second.blueprint.save();
    expect(second.blueprint.library.saved.value.map(({ arena }) => arena.rows[0].slice(0, 2))).toEqual([
      '#.',
      '.#',
    ]);
  });

  it('keeps what another tab was drawing', async () => {
    const first = await openTab();
    const second = await openTab(first.database);
    stroke(first.pencil, [0, 0]);
    stroke(second.pencil, [1, 0]);
    await vi.waitFor(() => expect(namesIn(second.blueprint)).toEqual(['untitled (draft)']));
    expect(second.blueprint.library.saved.value[0].arena.rows).toEqual(first.blueprint.arena.value.rows);
  });

  it('keeps an arena that storage will not take, marked as unstored', async () => {
    const { storage, blueprint } = await openTab();
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    const { id } = await blueprint.save();
    await blueprint.library.refresh();
    full.mockRestore();
    expect([namesIn(blueprint), storage.isUnkept(ARENA, id)]).toEqual([['untitled'], true]);
  });

  it('sets a damaged arena aside, and lists the rest', async () => {
    const { storage, blueprint, problems } = await openTab();
    await storage.write(ARENA, 'bad', { id: 'bad', arena: { name: 'bad', rows: [] }, savedAt: 1 });
    await blueprint.save();
    expect(namesIn(blueprint)).toEqual(['untitled']);
    expect(problems).toEqual([expect.stringContaining('set aside')]);
  });

  it('cuts a long name between characters', () => {
    expect(arenaName(`a${'🚀'.repeat(40)}`)).toBe(`a${'🚀'.repeat(29)}`);
  });

  it('opens what version 1 stored', async () => {
    const stored = JSON.parse(readFileSync('src/storage/fixtures/version-1.json', 'utf8'));
    await setMany(Object.entries(stored), createStore('arenas-of-old', 'shelf'));
    const { blueprint, problems } = await openTab('arenas-of-old');
    expect([problems, blueprint.original.value.arena.name, blueprint.unsaved.value]).toEqual([
      [],
      'my pit',
      true,
    ]);
  });
});
