import { expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { formatProgram, InstructionSet, readInput, StandaloneMachine } from '../../vm/index.ts';
import { ruleset } from '../testing/matches.ts';
import { STANDALONE_EXAMPLES } from './examples.ts';

function outputOf(name, input?, edit = (source) => source) {
  const example = STANDALONE_EXAMPLES.find((each) => each.name === name);
  const language = { set: InstructionSet.of(ruleset), standalone: true };
  const { bytecode, diagnostics } = translateProgram({ ...example, source: edit(example.source) }, language);
  expect(diagnostics).toEqual([]);
  const machine = new StandaloneMachine(ruleset).start({
    bytecode,
    input: input ?? readInput(example.input ?? ''),
  });
  expect(machine.run(10_000_000).haltReason).toBe('END');
  return machine.output;
}

const lines = (values) => values.map((value) => `${value}\n`).join('');
const upTo = (limit) => Array.from({ length: limit }, (_, n) => n);
const primesBelow = (limit) =>
  upTo(limit).filter((n) => n > 1 && upTo(64).every((d) => d < 2 || d >= n || n % d !== 0));

const OUTPUTS = {
  hello: 'Hello, world!\n42\n',
  reverse: 'I saw desserts\n',
  sieve: lines(primesBelow(100)),
  sort: lines([-4, 5, 6, 15, 15, 31, 53, 92]),
  'jump-table': lines([12, 120, 84, 42]),
  fibonacci: '55\n',
  gcd: 'gcd(1071, 462) = 21\n',
  letters: lines(['a ##', 'e #', 'h #', 'i #####', 'm ##', 'p ###', 's ######', 't #']),
  hanoi: lines([
    ...['1: A to C', '2: A to B', '1: C to B', '3: A to C', '1: B to A', '2: B to C', '1: A to C'].map(
      (move) => `disc ${move}`,
    ),
    '7 moves',
  ]),
};

it.each(STANDALONE_EXAMPLES)('$name prints its answer, with no warning', ({ name }) => {
  expect(outputOf(name)).toBe(OUTPUTS[name]);
});

it('those in assembly are as Format would leave them', () => {
  for (const { source, syntax } of STANDALONE_EXAMPLES)
    if (syntax !== 'c') expect(formatProgram(source, InstructionSet.of(ruleset))).toBe(source);
});

it('each does as its comments say at the edges', () => {
  const many = upTo(101).map((n) => ((n * 7919) % 2000) - 1000);
  expect(outputOf('sort', [101, ...many])).toBe(lines(many.slice(0, 100).sort((a, b) => a - b)));
  expect(outputOf('sort', [0])).toBe('');
  expect([0, 1, 23].map((n) => outputOf('fibonacci', [n]))).toEqual(['0\n', '1\n', '28657\n']);
  expect([-1, 5].map((operation) => outputOf('jump-table', [operation]))).toEqual(['?\n', '?\n']);
  expect(outputOf('sieve', [], (source) => source.replace('LIMIT, 100', 'LIMIT, 4000'))).toBe(
    lines(primesBelow(4000)),
  );
  for (const text of ['', 'a', 'abc'])
    expect(outputOf('reverse', [], (source) => source.replace('stressed was I', text))).toBe(
      `${[...text].reverse().join('')}\n`,
    );
});
