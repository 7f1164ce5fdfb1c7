import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { breakpointField, breakpointsOf, setBreakpoints } from './breakpoint-field.ts';

const stateWith = (...lines) =>
  EditorState.create({ doc: 'NOP\n  FIRE\nROT_L', extensions: breakpointField }).update({
    effects: setBreakpoints.of(lines.map((line) => ({ line, condition: '' }))),
  }).state;
const linesOf = (state) => breakpointsOf(state).map(({ line }) => line);

it.each([
  ['a line is added above', { from: 0, insert: 'NOP\n' }, [3]],
  ['Enter is pressed before the instruction', { from: 6, insert: '\n' }, [3]],
  ['Enter is pressed after it', { from: 10, insert: '\n' }, [2]],
  ['the line above is removed', { from: 0, to: 4 }, [1]],
  ['it is retyped', { from: 4, to: 10, insert: 'MOV_F\nMOV_B' }, [2]],
  ['it is removed', { from: 4, to: 11 }, []],
  ['all the text is replaced', { from: 0, to: 16, insert: 'a\nb\nc' }, []],
])('follows its line when %s', (_, changes, lines) => {
  expect(linesOf(stateWith(2).update({ changes }).state)).toEqual(lines);
});

it('keeps one breakpoint to a line, and none outside the text', () => {
  expect(linesOf(stateWith(3, 0, 9, 1, 3))).toEqual([1, 3]);
  expect(linesOf(stateWith(1, 2).update({ changes: { from: 3, to: 4 } }).state)).toEqual([1]);
});
