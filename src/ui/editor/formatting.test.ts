import { history, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { language } from '../../vm/testing/assembling.ts';
import { breakpointField, breakpointsOf, setBreakpoints } from '../debugger/breakpoint-field.ts';
import { formatting } from './formatting.ts';

const { set } = language;

/** `|` is the cursor. */
const stateOf = (text) =>
  EditorState.create({
    doc: text.replace('|', ''),
    selection: { anchor: text.indexOf('|') },
    extensions: [history(), breakpointField],
  });
const textOf = ({ doc, selection: { main } }) =>
  `${doc.sliceString(0, main.head)}|${doc.sliceString(main.head)}`;
const formatted = (state) => state.update(formatting(state, set)).state;

it.each([
  ['set r0,1\nadd   r|0,2', '  SET R0, 1\n  ADD R|0, 2'],
  ['set r0,|1', '  SET R0, |1'],
  ['set|     r0,1', '  SET| R0, 1'],
  ['set r0,1   |', '  SET R0, 1|'],
  ['     |    set r0,1', '  |SET R0, 1'],
  ['set r0,1\n   |\n', '  SET R0, 1\n|\n'],
])('keeps the cursor in its place in %j', (before, after) => {
  expect(textOf(formatted(stateOf(before)))).toBe(after);
});

it('is one step to undo, apart from the typing round it, and keeps the breakpoints', () => {
  const breakpoints = [1, 2, 3].map((line) => ({ line, condition: `R0 > ${line}` }));
  const type = (state, text) => state.update(state.replaceSelection(text), { userEvent: 'input.type' }).state;
  let state = stateOf('a:\nadd r0,1\njmp |').update({ effects: setBreakpoints.of(breakpoints) }).state;
  state = type(formatted(type(state, 'a')), ' ');
  expect(breakpointsOf(state)).toEqual(breakpoints);

  const texts = [1, 2].map(() => {
    undo({ state, dispatch: (done) => (state = done.state) });
    return textOf(state);
  });
  expect(texts).toEqual(['a:\n  ADD R0, 1\n  JMP a|', 'a:\nadd r0,1\njmp a|']);
  expect(breakpointsOf(state)).toEqual(breakpoints);
});

it('leaves a tidy program alone', () => {
  expect(formatting(stateOf('  SET R0, 1|'), set)).toBeUndefined();
});
