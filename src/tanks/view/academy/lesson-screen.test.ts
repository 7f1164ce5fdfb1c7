import { expect, test } from 'vitest';
import { InstructionSet } from '../../../vm/index.ts';
import { ruleset } from '../../testing/matches.ts';
import { piecesOf } from './code-pieces.ts';
import { givenRows, resultRows } from './test-values.ts';

/** A cell that differs is in stars. */
const said = (rows) =>
  rows.map(({ name, cells }) =>
    [name, ...cells.map(({ text, isWrong }) => (isWrong ? `*${text}*` : text))].join(' '),
  );

test('a test shows all that it gives', () => {
  const given = { registers: { R0: 1 }, memory: { 9: [2, 3], word: 'hi' }, input: [4] };
  expect(said(givenRows({ given, call: { routine: 'f', args: [5, 6] } }))).toEqual([
    'Call f(5, 6)',
    'R0 1',
    '[9] 2 3',
    'word: "hi"',
    'Input 4',
  ]);
});

test('what was got is shown only where it differs, with the differences marked', () => {
  const layout = {
    expect: { registers: { R0: 1, R1: 2 }, memory: { s: 'ab' }, output: '1\n2\n', calls: { f: 2 } },
  };
  const got = { registers: { R0: 1, R1: 3 }, memory: { s: [97, 99, 0] }, output: '1', calls: { f: 1 } };
  expect(resultRows(layout).got).toEqual([]);
  expect(Object.values(resultRows(layout, got)).map(said)).toEqual([
    ['R0 1', 'R1 *2*', "s: 'a' *'b'* 0", 'Output 1 *2*', 'CALL f 2× or more'],
    ['R1 *3*', "s: 'a' *'c'* 0", 'Output 1', 'CALL f *1×*'],
  ]);
});

test('a long row is cut to the part with its first difference', () => {
  const list = Array.from({ length: 100 }, (_, i) => i);
  const rows = resultRows({ expect: { memory: { list } } }, { memory: { list: list.with(70, -1) } });
  for (const [row] of Object.values(rows))
    expect([row.before, row.cells[10].isWrong, row.after]).toEqual([60, true, 20]);
});

test.each([
  ['SET R0, 5', 'instruction register number'],
  ['R0', 'register'],
  ['[SP + 1]', 'register number'],
  ['WALL', 'named'],
  ['fire()', ''],
  ['wait', ''],
  ['hp', ''],
  ['ERR: AMMO', ''],
])('the code “%s” in a sentence is coloured as “%s”, and loses no text', (code, roles) => {
  const pieces = piecesOf(code, InstructionSet.of(ruleset));
  expect([
    pieces.map(({ text }) => text).join(''),
    pieces.flatMap(({ role }) => role ?? []).join(' '),
  ]).toEqual([code, roles]);
});
