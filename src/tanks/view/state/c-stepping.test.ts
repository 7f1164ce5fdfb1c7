import { signal } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { mostVariableRows, variablesAt } from '../../../ui/debugger/index.ts';
import { PC } from '../../../vm/index.ts';
import { MatchRun, Recording, START } from '../../recording/index.ts';
import { ruleset, specFor } from '../../testing/matches.ts';
import { Debugger } from './debugger.ts';
import { DEFAULT_DEBUG_SETTINGS } from './match-options.ts';
import { Playback } from './playback.ts';
import { matchWording } from './wording.ts';

const SUM = `int square(int n) {
  return n * n;
}
int main(void) {
  int total = 0;
  for (int i = 1; i <= 2; i++) {
    total += square(i);
    printf("%d", total);
    turn_left();
  }
  printf("%d", total + 1);
  for (;;) fire();
}`;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function debugging(source, lines = [], condition = '') {
  const run = new MatchRun(ruleset, specFor({ blue: { source, syntax: 'c' }, red: 'a: NOP / JMP a' }));
  const playback = new Playback(new Recording(run), matchWording(2), () => 1, START);
  const debug = new Debugger(playback, signal(DEFAULT_DEBUG_SETTINGS), {
    breakpoints: (tank) => (tank === 0 ? lines.map((line) => ({ line, condition })) : []),
    ...{ isStale: () => false, ready: () => true, reveal() {} },
  });
  const cpu = () => playback.shown.value.frame.cpus[0];
  return {
    debug,
    cpu,
    /** The line after each of these moves. */
    linesAfter: (move, times = 1) =>
      Array.from({ length: times }, () => {
        debug[move].make();
        vi.runAllTimers();
        return debug.lineOf(0, cpu().registers[PC]);
      }),
    variables: () =>
      Object.fromEntries(
        variablesAt(run.listings[0].compiled, cpu(), run.language.set).map(({ name, pieces }) => [
          name,
          pieces.join(''),
        ]),
      ),
  };
}

describe('stepping by line', () => {
  it('goes into functions, not into printf, and back by the same lines', () => {
    const { linesAfter } = debugging(SUM);
    const forward = linesAfter('instruction', 14);
    expect(forward).toEqual([6, 7, 2, 8, 9, 6, 7, 2, 8, 9, 6, 11, 12, 12]);
    expect(linesAfter('instructionBack', 14)).toEqual([5, ...forward.slice(0, -1)].reverse());
  });

  it('steps over a call both ways, and out of one', () => {
    const { linesAfter } = debugging(SUM);
    expect(linesAfter('over', 5)).toEqual([6, 7, 8, 9, 6]);
    expect(linesAfter('overBack', 3)).toEqual([9, 8, 7]);
    expect([...linesAfter('instruction'), ...linesAfter('out'), ...linesAfter('over')]).toEqual([2, 7, 8]);
  });

  it('gives way to instructions, which inside printf are on the line that called it', () => {
    const { debug, linesAfter, cpu } = debugging(SUM, [11]);
    linesAfter('nextStop');
    debug.byLine.value = false;
    const steps = [];
    while (cpu().output !== '156' && steps.length < 200) steps.push(...linesAfter('instruction'));
    expect([new Set(steps), steps.length > 5, cpu().frames.length > 0]).toEqual([new Set([11]), true, true]);
  });
});

it.each([
  ["a loop's head stops at its start and at each test", 6, [6, 6, 6]],
  ['a line with no code stops at the next', 10, [11]],
  ['a function that is laid out after main is still found', 2, [2, 2]],
  ['printf stops once for each call on its line', 8, [8, 8]],
])('a breakpoint on %s', (_, line, stops) => {
  const { linesAfter } = debugging(SUM, [line, 12]);
  expect(linesAfter('nextStop', stops.length + 1)).toEqual([...stops, 12]);
});

describe('a condition', () => {
  const source = `int calls, grid[2][3] = {{0, 1, 2}, {3, 4, 5}};
void visit(int hp, int *row) {
  int mine[2] = {hp, 2 * hp};
  calls += mine[1] > 0;
  wait();
}
int main(void) {
  for (int i = 1; i <= 4; i++)
    visit(i, grid[i % 2]);
  for (;;) wait();
}`;
  const firstStop = (line, condition) => {
    const { linesAfter, variables } = debugging(source, [line], condition);
    return linesAfter('nextStop')[0] === line ? variables().calls : 'never';
  };

  it.each([
    ['a global, and not its address', 5, 'calls == 2', '2'],
    ['a parameter that is named like a register', 5, 'hp == 4', '4'],
    ["an element of the call's own array", 5, 'mine[1] == 6', '3'],
    ['an element through a pointer', 5, 'row[2] == 2', '2'],
    ['an element of a table', 9, 'grid[1][i - 1] == 5', '2'],
    ["a loop's own variable, on its head", 8, 'i == 3', '3'],
    ['a value that never comes', 9, 'i > 4', 'never'],
    ['a variable of another function, which is a mistake', 9, 'mine[0] == 3', '0'],
  ])('names %s', (_, line, condition, calls) => {
    expect(firstStop(line, condition)).toBe(calls);
  });
});

describe('variables', () => {
  const at = (source, line, times = 1) => {
    const { linesAfter, variables } = debugging(source, [line]);
    expect(linesAfter('nextStop', times).at(-1)).toBe(line);
    return variables();
  };

  it('are those in scope, with the inner of two namesakes', () => {
    expect(at(SUM, 8, 2)).toEqual({ total: '5', i: '2' });
    expect(at(SUM, 2, 2)).toEqual({ n: '2' });
    expect(at('int n = 1;\nint main(void) {\n  int n = hp();\n  fire();\n  return n;\n}', 4)).toEqual({
      n: '3',
    });
  });

  it('ask for as many rows as are ever in scope at once', () => {
    const rows = (source) =>
      mostVariableRows(debugging(source).debug.playback.recording.value.listings[0].compiled);
    expect([SUM, `int list[9];${SUM}`, 'int main(void) { fire(); }'].map(rows)).toEqual([2, 4, 0]);
  });

  it('show arrays, strings, and what pointers point to', () => {
    const source = `int grid[2][2] = {{1, 2}, {3, 4}};
char word[8] = "hi\\n", *names[2] = {"a", 0};
int big[100];
void show(int *mine, int *theirs, int *none, char *text, char c) {
  fire();
  *mine = *theirs + *none + *text + c;
}
void caller(void) {
  int list[3] = {7, 8, 9};
  show(&grid[1][0], list + 2, 0, word + 1, 'A');
}
int main(void) { caller(); }`;
    expect(at(source, 5)).toEqual({
      mine: expect.stringMatching(/^\d+ -> grid\[1\]\[0\]: 3$/),
      theirs: expect.stringMatching(/^40\d\d -> list\[2\]: 9$/),
      none: 'NULL',
      text: expect.stringMatching(/^\d+ -> word\[1\]: "i\\n"$/),
      c: "65 'A'",
      grid: '{{1, 2}, {3, 4}}',
      word: '"hi\\n"',
      names: expect.stringMatching(/^\{\d+ -> "a", NULL\}$/),
      big: `{${'0, '.repeat(64)}…}`,
    });
  });

  it('are those of the innermost call of a recursive function', () => {
    const source =
      'int down(int n) {\n  int twice[1] = {2 * n};\n  wait();\n  return n ? down(n - 1) + twice[0] : 0;\n}\nint main(void) { return down(3); }';
    expect([1, 3].map((times) => at(source, 3, times))).toEqual([
      { n: '3', twice: '{6}' },
      { n: '1', twice: '{2}' },
    ]);
  });
});

describe('parameters', () => {
  const source = `int mix(int a, int b, int c) { int row[2] = {a, b}, *p = &c; printf("%d", a); return row[1] + *p + a; }
int main(void) {
  for (int i = 1; i < 3; i++) mix(i, 20, 30);
}`;

  it('have their values at each instruction that sets up the frame', () => {
    const { debug, linesAfter, variables } = debugging(source, [1]);
    linesAfter('nextStop');
    debug.byLine.value = false;
    for (let step = 0; step < 8; step++) {
      expect(variables()).toMatchObject({ a: '1', b: '20', c: '30' });
      linesAfter('instruction');
    }
  });

  it("can be named by a condition on the function's head", () => {
    const { linesAfter, variables } = debugging(source, [1], 'a == 2');
    linesAfter('nextStop');
    expect(variables()).toEqual({ a: '2', b: '20', c: '30' });
  });
});
