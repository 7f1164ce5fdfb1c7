import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { createStore, setMany } from 'idb-keyval';
import { describe, expect, it, vi } from 'vitest';
import { Storage } from '../../../storage/index.ts';
import { formatProgram, MAX_OUTPUT, StandaloneMachine } from '../../../vm/index.ts';
import { afterSteps, afterTurn, stepsAt } from '../../recording/index.ts';
import { ruleset } from '../../testing/matches.ts';
import { statusOf } from '../state/commentary.ts';
import { Debugger } from '../state/debugger.ts';
import { draftDataOf } from '../state/draft.ts';
import { DEFAULT_DEBUG_SETTINGS, DEFAULT_OPTIONS } from '../state/match-options.ts';
import { TanksState } from '../state/tanks-state.ts';
import { PlaygroundState } from './playground-state.ts';

const LONG_INPUT = '7 '.repeat(50);

let count = 0;
/** Each call of `open` is a new page on the same storage. */
function newBrowser() {
  const database = `playground-${count++}`;
  const storage = () => new Storage(() => {}, database);
  return { database, storage, open: () => PlaygroundState.open(ruleset, storage()) };
}

async function playgroundWith(source, input = '', breakpoints = []) {
  const state = await newBrowser().open();
  state.draft.edit(source);
  state.draft.setInput(input);
  const debug = new Debugger(state.playback, signal({ ...DEFAULT_DEBUG_SETTINGS, open: true }), {
    breakpoints: () => breakpoints.map((line) => ({ line, condition: '' })),
    isStale: () => state.stale.value,
    ready: () => !state.ready(),
    reveal() {},
  });
  const frame = () => state.playback.shown.value.frame;
  async function run() {
    debug.toggle();
    await vi.waitUntil(() => state.playback.pace.value === 'paused', { timeout: 20_000 });
  }
  return { state, debug, frame, run, output: () => frame().cpus[0].output };
}

const saved = ({ library }) =>
  library.saved.value.map(({ name, source, input }) => ({ name, source, input }));

describe('a run', () => {
  it('has its result as soon as Run is pressed, and its output follows the place on show', async () => {
    const { state, debug, output } = await playgroundWith('IN R0\na: OUT R0\nDJNZ R0, a', '3');
    debug.toggle();
    expect([output(), statusOf(debug)]).toEqual(['3\n2\n1\n', 'Finished in 7 steps.']);
    debug.instructionBack.make();
    debug.instructionBack.make();
    expect([output(), statusOf(debug)]).toEqual(['3\n2\n', 'Paused after 5 steps.']);
    state.reset();
    expect(output()).toBe('');
  });

  it.each([
    ['NOP\nIN R0', /^The input ran out after 1 step\./],
    ['DIV R0, R1', /^ERR: DIV0 after 0 steps\. The program divided by 0/],
    ['a: CALL a', /^ERR: STACK after 32 steps\. The stack is full, at 32 words.*\.stack/],
    ['a: SUB SP, 10\nJMP a', /The stack is full/],
    ['POP R0', /The stack is empty/],
    ['SET R0, -1\nLOAD R1, [R0]', /^ERR: ADDR after 1 step\. An address was outside/],
  ])('says why %j ended', async (source, why) => {
    const { debug, run } = await playgroundWith(source);
    await run();
    expect(statusOf(debug)).toMatch(why);
  });

  it('is warned of an endless loop in the terms of C', async () => {
    const { state } = await playgroundWith('int main(void) { for (;;); }');
    await state.draft.switchTo('c');
    expect(state.draft.assembly.value.diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/break or return\.$/) },
    ]);
  });

  it('speaks of arrays, and not of PUSH and POP, when C overwrites a return address', async () => {
    const { state, debug, run } = await playgroundWith(
      'void f(int n) { int a[2]; while (n--) a[n] = -1; }\nint main(void) { f(3); }',
    );
    await state.draft.switchTo('c');
    await run();
    expect(statusOf(debug)).toMatch(/^ERR: STACK .* past the end of an array\.$/);
  });

  it('stops at each breakpoint, and counts the way there in steps', async () => {
    const { debug, run } = await playgroundWith('a: SET R0, 999\nb: DJNZ R0, b\nOUT R0\nJMP a', '', [3]);
    await run();
    expect(statusOf(debug)).toBe('Breakpoint: about to run line 3, after 1,000 steps.');
    await run();
    expect(statusOf(debug)).toBe('Breakpoint: about to run line 3, after 2,002 steps.');
    expect(debug.shortcuts.map(({ does }) => does).join()).not.toMatch(/\b(turn|tank)/i);
  });

  it('that never ends leaves the page free, keeps a bounded output, and stops when asked', async () => {
    const { state, debug, frame, output } = await playgroundWith('a: OUT -12345\nJMP a');
    debug.toggle();
    await vi.waitUntil(() => frame().cpus[0].isOutputCut, { timeout: 20_000 });
    debug.toggle();
    const steps = stepsAt(frame());
    await new Promise((done) => setTimeout(done, 50));
    expect([stepsAt(frame()), frame().result, output().length]).toEqual([steps, undefined, MAX_OUTPUT]);
    state.playback.seek(afterSteps(3));
    expect([output(), frame().cpus[0].isOutputCut]).toEqual(['-12345\n-12345\n', false]);
  });

  it('goes on after Format, but not after a change of spaces or case that changes what runs', async () => {
    const source = "n:.word 0xa,2\nload r0 [n+1];two\ntop:outc 'a'\n\tdjnz r0,top\n";
    const { state, debug, run } = await playgroundWith(source, '', [3]);
    await run();
    const formatted = formatProgram(source, state.language.value.set);
    expect(formatted).not.toBe(source);
    state.draft.edit(formatted);
    expect([state.stale.value, debug.lineOf(0, 1)]).toEqual([false, 3]);
    for (const changed of [source.replace("'a'", "'A'"), source.replace('0xa,2', '0xa2'), `\n${source}`]) {
      state.draft.edit(changed);
      expect(state.stale.value).toBe(true);
    }
  });

  it('starts again when the numbers of the input change, and refuses an input or a program with an error', async () => {
    const { state, run, output } = await playgroundWith('IN R0\nOUT R0', '1');
    await run();
    state.draft.setInput(' 0x1, ');
    expect(state.stale.value).toBe(false);
    state.draft.setInput('2 two');
    expect([state.ready(), state.draft.input.value, output()]).toEqual(['input', '2 two', '1\n']);
    state.draft.setInput('2');
    await run();
    expect(output()).toBe('2\n');
    state.draft.edit('FIRE');
    expect(state.ready()).toBe('program');
  });
});

describe('the work', () => {
  it('survives a reload, input and all, apart from the arena’s', async () => {
    const { open, storage } = newBrowser();
    const { draft } = await open();
    expect(draft.data.value.name).toBe('hello');
    draft.edit('OUT 1');
    draft.setInput('4 oops');
    expect((await open()).draft.data.value).toMatchObject({ source: 'OUT 1', input: '4 oops' });
    const arena = await TanksState.open(ruleset, storage(), DEFAULT_OPTIONS);
    expect(arena.drafts.blue.data.value.name).toBe('stalker');
  });

  it('opens from the frozen fixture', async () => {
    const { database, open } = newBrowser();
    const values = JSON.parse(readFileSync('src/storage/fixtures/version-3.json', 'utf8'));
    await setMany(Object.entries(values), createStore(database, 'shelf'));
    const { draft, input } = await open();
    expect([draft.source.value, input.value]).toEqual(['IN R0\nOUT R0\n', [4, -5]]);
  });

  it('goes to the library when another program is opened, even if only a long input is new', async () => {
    const state = await newBrowser().open();
    const [hello, reverse] = state.examples;
    await state.draft.open(draftDataOf(reverse));
    expect([saved(state), state.draft.input.value]).toEqual([[], '']);
    state.draft.setInput(LONG_INPUT);
    await state.draft.open(draftDataOf(hello));
    expect(saved(state)).toEqual([{ name: 'reverse (draft)', source: reverse.source, input: LONG_INPUT }]);
    expect(state.draft.input.value).toBe(hello.input);
  });

  it('does not include a short input that was tried on an example, unlike one for a saved program', async () => {
    const state = await newBrowser().open();
    const [hello, reverse] = state.examples;
    state.draft.setInput('7 8');
    await state.draft.open(draftDataOf(reverse));
    expect(saved(state)).toEqual([]);
    state.draft.edit('IN R0');
    await state.draft.saveAs('mine');
    state.draft.setInput('9');
    expect(await state.draft.open(draftDataOf(hello))).toMatchObject({ source: 'IN R0', input: '9' });
  });

  it('keeps a long input that was carried over to a file, when that gives way in its turn', async () => {
    const state = await newBrowser().open();
    state.draft.setInput(LONG_INPUT);
    await state.draft.open({ name: 'file', source: 'IN R0', input: LONG_INPUT, from: null }, true);
    expect(saved(state)).toEqual([]);
    await state.draft.open(draftDataOf(state.examples[0]));
    expect(saved(state)).toEqual([{ name: 'file (draft)', source: 'IN R0', input: LONG_INPUT }]);
  });

  it('has a seed, which gives RAND the numbers that it gives in a terminal', async () => {
    const { open } = newBrowser();
    const before = await open();
    expect(before.needsSeed.value).toBe(false);
    before.draft.edit('RAND R0, 30000\nOUT R0');
    before.ready();
    before.draft.setSeed(7);
    expect([before.needsSeed.value, before.stale.value]).toEqual([true, true]);

    const { playback, draft } = await open();
    const { bytecode } = draft.assembly.value;
    const [zero, seven] = [0, 7].map(
      (seed) => new StandaloneMachine(ruleset).start({ bytecode, seed }).run(9).output,
    );
    expect(playback.recording.value.frameAt(afterTurn(1)).cpus[0].output).toBe(seven);
    expect(seven).not.toBe(zero);
  });

  it('keeps its input through a switch to C and back, and leaves nothing in the library', async () => {
    const state = await newBrowser().open();
    const { draft } = state;
    draft.setInput(LONG_INPUT);
    await draft.switchTo('c');
    expect([draft.assembly.value.diagnostics, draft.input.value]).toEqual([[], LONG_INPUT]);
    draft.setInput(`${LONG_INPUT}8`);
    await draft.switchTo('asm');
    expect(draft.data.value).toMatchObject({ source: state.examples[0].source, input: `${LONG_INPUT}8` });
    expect(saved(state)).toEqual([]);
  });

  it('goes to the library when another tab replaces it', async () => {
    const { open } = newBrowser();
    const [one, other] = [await open(), await open()];
    one.draft.setInput(LONG_INPUT);
    await open();
    other.draft.setInput('2');
    await vi.waitFor(() =>
      expect(saved(other)).toMatchObject([{ name: 'hello (draft)', input: LONG_INPUT }]),
    );
  });

  it('keeps its input when it is saved again from the arena', async () => {
    const { open, storage } = newBrowser();
    const program = await (await open()).draft.saveAs('mine');
    const { blue } = (await TanksState.open(ruleset, storage(), DEFAULT_OPTIONS)).drafts;
    await blue.open(draftDataOf(program));
    blue.edit('NOP');
    await blue.save();
    expect(saved(await open())).toEqual([{ name: 'mine', source: 'NOP', input: '19 23' }]);
  });
});
