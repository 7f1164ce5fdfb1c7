import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { translateProgram } from '../../../compiler/index.ts';
import { Storage } from '../../../storage/index.ts';
import { afterTurn } from '../../recording/index.ts';
import { ruleset } from '../../testing/matches.ts';
import { draftDataOf } from './draft.ts';
import { DEFAULT_OPTIONS } from './match-options.ts';
import { starterFor } from './starters.ts';
import { TanksState } from './tanks-state.ts';

const SPIN = 'int main(void) {\n  for (;;) turn_right();\n}\n';

let count = 0;
/** Each call of the result is a new page on the same storage. */
function newBrowser() {
  const database = `switching-${count++}`;
  const fail = (problem) => expect.unreachable(problem);
  return () => TanksState.open(ruleset, new Storage(fail, database), DEFAULT_OPTIONS);
}

async function inC(state, source = SPIN) {
  await state.drafts.blue.switchTo('c');
  state.drafts.blue.edit(source);
  return state;
}

describe('switching syntax', () => {
  it('gives an untouched editor a starter, and gives its program back', async () => {
    const state = await newBrowser()();
    const { blue } = state.drafts;
    const example = blue.data.value;
    await blue.switchTo('c');
    expect([blue.text.value, blue.unsaved.value]).toEqual([starterFor('c', {}), false]);
    await blue.switchTo('asm');
    expect(blue.data.value).toEqual(example);
    expect(state.library.saved.value).toEqual([]);
  });

  it('gives an empty editor a starter, either way', async () => {
    const { blue } = (await newBrowser()()).drafts;
    for (const syntax of ['c', 'asm']) {
      blue.edit(' \n');
      await blue.switchTo(syntax);
      expect(blue.source.value.trim()).not.toBe('');
      expect([blue.syntax.value, blue.assembly.value.diagnostics]).toEqual([syntax, []]);
    }
  });

  it('leaves unsaved work where it is', async () => {
    const { blue } = (await newBrowser()()).drafts;
    blue.edit('FIRE\nROT_R');
    await blue.switchTo('c');
    expect([blue.source.value, blue.assembly.value.resembles]).toEqual(['FIRE\nROT_R', 'asm']);
    await blue.switchTo('asm');
    expect(blue.text.value).toEqual({ source: 'FIRE\nROT_R' });
  });

  it('keeps C that was saved as assembly', async () => {
    const { blue } = (await newBrowser()()).drafts;
    blue.edit(SPIN);
    await blue.saveAs('mine');
    await blue.switchTo('c');
    expect([blue.text.value, blue.unsaved.value]).toEqual([{ source: SPIN, syntax: 'c' }, true]);
  });

  it('rescues a saved program that another tab has deleted', async () => {
    const open = newBrowser();
    const state = await open();
    state.drafts.blue.edit('FIRE');
    const { id } = await state.drafts.blue.saveAs('mine');
    await (await open()).library.remove(id);
    expect(await state.drafts.blue.switchTo('c')).toMatchObject({ name: 'mine (draft)', source: 'FIRE' });
  });
});

it.each([{}, { standalone: true }])('every starter runs as it is: %j', async (limits) => {
  const language = { ...(await newBrowser()()).language.value, ...limits };
  for (const syntax of ['asm', 'c'])
    expect(translateProgram(starterFor(syntax, language), language).diagnostics).toEqual([]);
});

it('C stays C in a draft, in the library and in a match, through a reload', async () => {
  const open = newBrowser();
  const state = await inC(await open());
  await state.drafts.blue.saveAs('mine');
  state.ready();
  state.playback.step(afterTurn(3));
  state.flush();

  const again = await open();
  const text = { source: SPIN, syntax: 'c' };
  expect([again.drafts.blue.text.value, again.duel().sources.blue]).toEqual([text, text]);
  expect([again.resumable.value, again.playback.shown.value.frame.board.tanks[0].facing]).toEqual([
    true,
    'N',
  ]);
  await again.drafts.red.open(draftDataOf(again.library.byName('mine')));
  expect(again.drafts.red.text.value).toEqual(text);
  await again.drafts.red.open({ name: 'a', source: 'FIRE', from: null });
  expect(again.drafts.red.syntax.value).toBe('asm');
});

it("another tab's C is rescued as C", async () => {
  const open = newBrowser();
  const [first, second] = [await open(), await open()];
  await inC(first);
  await open();
  second.drafts.blue.edit('FIRE');
  await expect.poll(() => second.library.saved.value).toMatchObject([{ source: SPIN, syntax: 'c' }]);
});

it('a core match refuses C, and says why', async () => {
  const state = await inC(await newBrowser()());
  state.changeOptions({ core: true });
  expect(state.ready()).toBe('blue');
  expect(state.drafts.blue.assembly.value.diagnostics).toMatchObject([
    { message: expect.stringMatching(/only the core/) },
  ]);
});
