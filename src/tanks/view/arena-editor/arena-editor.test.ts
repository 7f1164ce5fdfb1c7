import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createStore, setMany } from 'idb-keyval';
import { describe, expect, it, vi } from 'vitest';
import { ARENA, Storage } from '../../../storage/index.ts';
import { DEFAULT_ARENA, startPairsOf } from '../../index.ts';
import { arenaReviewer } from '../../sharing/index.ts';
import { ruleset } from '../../testing/matches.ts';
import { ArenaDraft } from './arena-draft.ts';
import { ArenaLibrary, arenaName } from './arena-library.ts';
import { Painter } from './painter.ts';
import { BLANK_ARENA } from './painting.ts';

let count = 0;
async function openTab(database = `arenas-${count++}`) {
  const problems = [];
  const storage = new Storage((problem) => problems.push(problem), database);
  const draft = await ArenaDraft.open(storage, new ArenaLibrary(storage), [DEFAULT_ARENA]);
  return { database, storage, problems, draft, painter: new Painter(draft) };
}

function stroke(painter, ...points) {
  for (const [x, y] of points) {
    painter.moveTo({ x, y });
    painter.press();
  }
  painter.release();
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
    const { painter, draft } = await openTab();
    painter.choose(tool);
    stroke(painter, [0, 0], [3, 0], [3, 2]);
    expect(corner(draft)).toEqual(rows);
    draft.undo();
    expect(draft.arena.value).toEqual(BLANK_ARENA);
    draft.redo();
    expect(corner(draft)).toEqual(rows);
  });

  it('makes a shape from two presses', async () => {
    const { painter, draft } = await openTab();
    painter.choose('line');
    stroke(painter, [1, 1]);
    expect(draft.unsaved.value).toBe(false);
    stroke(painter, [4, 1]);
    expect(corner(draft)).toEqual(['.....', '.####', '.....']);
  });

  it.each([
    ['across', ['1,2', '38,2']],
    ['down', ['1,2', '1,21']],
    ['turn', ['1,2', '38,21']],
    ['both', ['1,2', '38,2', '1,21', '38,21']],
  ])('mirrors %s', async (symmetry, tiles) => {
    const { painter, draft } = await openTab();
    painter.symmetry.value = symmetry;
    stroke(painter, [1, 2]);
    const walls = draft.arena.value.rows.flatMap((row, y) =>
      [...row.matchAll(/#/g)].map(({ index }) => `${index},${y}`),
    );
    expect(walls).toEqual(tiles);
  });

  it('moves, turns and mirrors the starts', async () => {
    const { painter, draft } = await openTab();
    stroke(painter, [4, 11], [2, 2]);
    painter.symmetry.value = 'turn';
    stroke(painter, [2, 2]);
    expect(draft.arena.value).toEqual({
      ...BLANK_ARENA,
      blue: { x: 2, y: 2, facing: 'S' },
      red: { x: 37, y: 21, facing: 'N' },
    });
  });

  it('never leaves a start on a wall or on the other start', async () => {
    const { painter, draft } = await openTab();
    const point = fc.tuple(fc.constantFrom(-3, 1, 38, 39, 50), fc.constantFrom(0, 1, 22, 30));
    const move = fc.tuple(
      fc.constantFrom('brush', 'line', 'box', 'block', 'blue', 'red', 'pairs', 'spawns', 'spawns'),
      fc.constantFrom('none', 'across', 'down', 'both', 'turn'),
      fc.array(point, { minLength: 1, maxLength: 3 }),
    );
    for (const [tool, symmetry, points] of fc.sample(move, { seed: 5, numRuns: 200 })) {
      painter.choose(tool);
      painter.symmetry.value = symmetry;
      painter.ink.value = points.length === 3 ? 'floor' : 'wall';
      // The draft refuses a pair or a spawn that is out of place, by throwing.
      stroke(painter, ...points);
      const { rows, blue, red } = draft.arena.value;
      expect(rows[blue.y][blue.x] + rows[red.y][red.x]).toBe('..');
      expect([blue.x, blue.y]).not.toEqual([red.x, red.y]);
    }
  });
});

describe('start pairs and spawns', () => {
  const short = ({ x, y, facing }) => `${x},${y} ${facing}`;
  const spawnsIn = ({ arena }) => arena.value.spawns?.map(short);
  const pairsIn = ({ arena }) =>
    startPairsOf(arena.value).map(({ blue, red }) => `${short(blue)} / ${short(red)}`);
  async function using(tool, symmetry = 'none') {
    const tab = await openTab();
    tab.painter.choose(tool);
    tab.painter.symmetry.value = symmetry;
    return tab;
  }
  function remove(painter, point) {
    painter.ink.value = 'floor';
    stroke(painter, point);
  }

  it('adds, moves, turns and removes a pair, each as a step to undo', async () => {
    const { painter, draft } = await using('pairs');
    const own = '4,11 E / 35,12 W';
    stroke(painter, [1, 2]);
    expect([pairsIn(draft), draft.unsaved.value]).toEqual([[own, '1,2 E / 38,21 W'], true]);
    stroke(painter, [38, 21], [30, 20]);
    stroke(painter, [30, 20]);
    expect(pairsIn(draft)).toEqual([own, '1,2 E / 30,20 N']);
    remove(painter, [35, 12]);
    remove(painter, [1, 2]);
    expect(pairsIn(draft)).toEqual(['1,2 E / 30,20 N']);
    for (let step = 0; step < 4; step++) draft.undo();
    expect(draft.arena.value).toEqual(BLANK_ARENA);
  });

  it('keeps from two to eight spawns, or none', async () => {
    const { painter, draft } = await using('spawns');
    stroke(painter, [1, 2]);
    stroke(painter, [25, 3]);
    expect(spawnsIn(draft)).toEqual(['1,2 E', '38,21 W', '25,3 W']);
    remove(painter, [1, 2]);
    remove(painter, [25, 3]);
    expect(draft.arena.value).toEqual(BLANK_ARENA);
    painter.choose('spawns');
    for (let x = 0; x < 10; x++) stroke(painter, [x, 0]);
    expect(spawnsIn(draft)).toHaveLength(8);
  });

  it('adds, moves and removes a spawn with its mirror images', async () => {
    const { painter, draft } = await using('spawns', 'both');
    stroke(painter, [1, 2]);
    stroke(painter, [5, 5]);
    stroke(painter, [38, 2], [36, 1]);
    stroke(painter, [36, 1]);
    remove(painter, [5, 18]);
    expect(spawnsIn(draft)).toEqual(['3,1 N', '36,22 S', '3,22 S', '36,1 N']);
  });

  it('carries a start by the keys, and leaves the walls on its way', async () => {
    const { painter, draft } = await using('brush');
    stroke(painter, [1, 0], [2, 0]);
    painter.choose('spawns');
    stroke(painter, [0, 0]);
    for (const x of [1, 2, 3]) painter.drag({ x, y: 0 });
    stroke(painter, [3, 0]);
    expect([spawnsIn(draft)[0], corner(draft)[0]]).toEqual(['3,0 E', '.##..']);
  });

  it('warns of a pair or a spawn that is cut off, and shades its part', async () => {
    const review = arenaReviewer(ruleset);
    for (const [tool, who] of [
      ['pairs', 'The tanks of pair 2'],
      ['spawns', 'Spawns 1 and 2'],
    ]) {
      const { painter, draft } = await using(tool);
      stroke(painter, [1, 1]);
      expect(review(draft.arena.value).warnings).toEqual([]);
      painter.choose('block');
      stroke(painter, [0, 0], [2, 2]);
      const { warnings, pens } = review(draft.arena.value);
      expect([warnings, pens.blue]).toEqual([
        [expect.stringContaining(`${who} cannot reach`)],
        [{ x: 1, y: 1 }],
      ]);
    }
  });
});

describe('saving', () => {
  it('replaces the original, and numbers a copy', async () => {
    const { painter, draft } = await openTab();
    await draft.save();
    stroke(painter, [0, 0]);
    expect(draft.unsaved.value).toBe(true);
    await draft.save();
    expect(draft.unsaved.value).toBe(false);
    await draft.save(true);
    expect(namesIn(draft)).toEqual(['untitled', 'untitled 2']);
  });

  it('keeps the first arena when it is saved again under another name', async () => {
    const { painter, draft } = await openTab();
    draft.label('one');
    await draft.save();
    draft.label('two');
    stroke(painter, [0, 0]);
    await draft.save();
    draft.label('Two');
    stroke(painter, [1, 0]);
    await draft.save();
    expect(
      draft.library.saved.value.map(({ arena }) => `${arena.name} ${arena.rows[0].slice(0, 2)}`),
    ).toEqual(['one ..', 'Two ##']);
  });

  it('never replaces what another tab has saved since', async () => {
    const first = await openTab();
    await first.draft.save();
    const second = await openTab(first.database);
    stroke(first.painter, [0, 0]);
    await first.draft.save();
    stroke(second.painter, [1, 0]);
    await second.draft.save();
    expect(second.draft.library.saved.value.map(({ arena }) => arena.rows[0].slice(0, 2))).toEqual([
      '#.',
      '.#',
    ]);
  });

  it('keeps what another tab was drawing', async () => {
    const first = await openTab();
    const second = await openTab(first.database);
    stroke(first.painter, [0, 0]);
    stroke(second.painter, [1, 0]);
    await vi.waitFor(() => expect(namesIn(second.draft)).toEqual(['untitled (draft)']));
    expect(second.draft.library.saved.value[0].arena.rows).toEqual(first.draft.arena.value.rows);
  });

  it('keeps an arena that storage will not take, marked as unstored', async () => {
    const { storage, draft } = await openTab();
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    const { id } = await draft.save();
    await draft.library.refresh();
    full.mockRestore();
    expect([namesIn(draft), storage.isUnstored(ARENA, id)]).toEqual([['untitled'], true]);
  });

  it('sets a damaged arena aside, and lists the rest', async () => {
    const { storage, draft, problems } = await openTab();
    await storage.write(ARENA, 'bad', { id: 'bad', arena: { name: 'bad', rows: [] }, savedAt: 1 });
    await draft.save();
    expect(namesIn(draft)).toEqual(['untitled']);
    expect(problems).toEqual([expect.stringContaining('set aside')]);
  });

  it('cuts a long name between characters', () => {
    expect(arenaName(`a${'🚀'.repeat(40)}`)).toBe(`a${'🚀'.repeat(29)}`);
  });

  it('opens what version 1 stored', async () => {
    const stored = JSON.parse(readFileSync('src/storage/fixtures/version-1.json', 'utf8'));
    await setMany(Object.entries(stored), createStore('arenas-of-old', 'shelf'));
    const { draft, problems } = await openTab('arenas-of-old');
    expect([problems, draft.original.value.arena.name, draft.unsaved.value]).toEqual([[], 'my pit', true]);
  });
});
