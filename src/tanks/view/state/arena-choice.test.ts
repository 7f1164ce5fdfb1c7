import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { Storage } from '../../../storage/index.ts';
import { DEFAULT_ARENA, toArena } from '../../index.ts';
import { ruleset } from '../../testing/matches.ts';
import { ArenaLibrary } from '../arena-editor/arena-library.ts';
import { BLANK_ARENA, painted } from '../arena-editor/painting.ts';
import { DEFAULT_OPTIONS } from './match-options.ts';
import { TanksState } from './tanks-state.ts';

let count = 0;
const openTab = (database) => TanksState.open(ruleset, new Storage(() => {}, database), DEFAULT_OPTIONS);
const walled = (x, name = 'mine') => toArena({ ...painted(BLANK_ARENA, [{ x, y: 0 }], 'wall'), name });
const wallOf = ({ playback }) => playback.shown.value.frame.walls[0].indexOf('#');
const turnOf = ({ playback }) => playback.shown.value.frame.turn;

/** One turn into a match on a saved arena. */
async function playing() {
  const database = `choice-${count++}`;
  const state = await openTab(database);
  const { id, arena } = await state.arenas.put(walled(1));
  state.changeOptions({ arena, arenaFrom: { id } });
  state.ready();
  state.playback.step();
  return { database, state, id };
}

it('plays the walls that were saved last, and says that the match was reset', async () => {
  const { state, id } = await playing();
  await state.arenas.put(walled(2), id);
  expect([wallOf(state), turnOf(state), state.interruption.value]).toEqual([2, 0, { arena: 'mine' }]);
});

it('follows a change and a new name from another tab, at once or after a reload', async () => {
  const { database, state, id } = await playing();
  await (await openTab(database)).arenas.put(walled(2, 'renamed'), id);
  await state.arenas.refresh();
  expect([wallOf(state), state.options.value.arena.name]).toEqual([2, 'renamed']);

  await new ArenaLibrary(new Storage(() => {}, database)).put(walled(3, 'again'), id);
  expect(wallOf(await openTab(database))).toBe(3);
});

it('plays on through a new name, and through a deletion', async () => {
  const { database, state, id } = await playing();
  await state.arenas.put(walled(1, 'renamed'), id);
  await state.arenas.remove(id);
  for (const tab of [state, await openTab(database)])
    expect([wallOf(tab), turnOf(tab), tab.duel().arena.name]).toEqual([1, 1, 'renamed']);
});

it('plays unsaved walls from the editor until that arena is saved', async () => {
  const { state, id } = await playing();
  const drawnAt = state.arenas.byId(id).savedAt;
  state.changeOptions({ arena: walled(2), arenaFrom: { drawnAt } });
  await state.arenas.refresh();
  expect(wallOf(state)).toBe(2);
  await state.arenas.put(walled(3), id);
  expect(wallOf(state)).toBe(3);
});

it('finds the original of a copy that names none, as in options from before they did', async () => {
  const { state, id } = await playing();
  state.changeOptions({ arena: walled(1) });
  await state.arenas.put(walled(2), id);
  expect(wallOf(state)).toBe(2);
});

it.each([
  ['a built-in arena', DEFAULT_ARENA],
  ['one from a link', walled(5, 'theirs')],
])('leaves %s alone when one of the same name is saved', async (_, arena) => {
  const { state, id } = await playing();
  state.changeOptions({ arena });
  await state.arenas.put(walled(2, arena.name), id);
  expect(state.playback.shown.value.frame.walls).toEqual(arena.rows);
});
