import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LADDER, Match, RANKED_ARENAS, tanksRuleset } from '../tanks/index.ts';
import { assemble, attachProbe } from '../vm/index.ts';
import { TANK_H, translate } from './index.ts';
import { byItself, compiled, inArena, instructionsOf } from './testing/running.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const assembled = (source) => assemble(source, { set: inArena.set });
const opponents = [0, 2, 5].map((rung) => assembled(LADDER[rung].source).bytecode);

/** The end of each match, and how many instructions the program ran in all. */
function play({ bytecode }) {
  const match = new Match(tanksRuleset());
  let [run, own] = [0, undefined];
  attachProbe(match.world, (entity) => {
    own ??= entity;
    if (entity === own) run++;
  });
  const ends = RANKED_ARENAS.flatMap((arena) =>
    opponents.map((opponent, seed) => {
      own = undefined;
      const { turns, reason, tanks } = match
        .start({ programs: [bytecode, opponent], arena, seed, turnLimit: 300 })
        .result();
      return { turns, reason, tanks: tanks.map(({ x, y, facing, hp }) => ({ x, y, facing, hp })) };
    }),
  );
  return { ends, run };
}

describe.each(['rambler', 'lookout', 'tracker', 'terrier'])('%s, written in C', (name) => {
  const inC = compiled(read(`testing/tanks/${name}.c`), inArena);
  const byHand = assembled(read(`../../assets/programs/${name}.asm`));

  it('plays the same matches, within twice the instructions in size and in running', () => {
    const [ours, theirs] = [play(inC), play(byHand)];

    expect(ours.ends).toEqual(theirs.ends);
    expect(inC.lines.length).toBeLessThanOrEqual(2 * byHand.lines.length);
    expect(ours.run).toBeLessThanOrEqual(2 * theirs.run);
  });

  it('gives the same bytecode from its assembly, saved as a file', () => {
    expect(assembled(inC.compiled.assembly).bytecode).toEqual(inC.bytecode);
  });
});

describe('tank.h', () => {
  const callOf = ({ name, type }) =>
    `${name}(${type.parameters.map(({ kind, target }) => (target?.kind === 'char' ? '"a"' : kind === 'pointer' ? '&a' : 'a'))})`;

  it('reaches every action and sensor', () => {
    const calls = TANK_H.map(
      (entry) => `${entry.type.result.kind === 'void' ? '' : 'a += '}${callOf(entry)};`,
    );
    const words = instructionsOf(`int main(void) { int a = 0; ${calls.join(' ')} }`)
      .join(' ')
      .split(/\W+/);
    const actions = inArena.set.instructions.filter(({ action }) => action).map(({ name }) => name);
    const sensors = ['PX', 'PY', 'DIR', 'HP', 'AMMO', 'TURN', 'EDIR', 'ID'];
    expect(words).toEqual(expect.arrayContaining([...actions, ...sensors, 'SEND', 'RECV', 'RAND', 'IN']));
  });

  it('has signatures that are its prototypes, and that the manual lists', () => {
    const manual = read('../../docs/tank-c.md');
    for (const entry of TANK_H) {
      const body = `int main(void) { int a = 0; ${callOf(entry)}; }`;
      expect(instructionsOf(`${entry.signature};\n${body}`)).toEqual(instructionsOf(body));
      expect(manual).toContain(`\`${entry.signature}\``);
    }
  });

  it("compiles the manual's examples to what it shows", () => {
    const blocks = [...read('../../docs/tank-c.md').matchAll(/```c\n([^`]*)```\s*```asm\n([^`]*)```/g)];
    expect(blocks).toHaveLength(2);
    for (const [, source, assembly] of blocks)
      expect(compiled(source, inArena).compiled.assembly).toBe(assembly);
  });

  it('reads a sensor once where putchar gives it back, since a turn may end in between', () => {
    const instructions = instructionsOf('int main(void) { return putchar(turn_number()); }');
    expect(instructions.filter((line) => line.includes('TURN'))).toHaveLength(1);
  });

  it('is refused at the call where there is no arena, if it needs one', () => {
    for (const entry of TANK_H) {
      const { diagnostics } = translate(`int main(void) {\n  int a = 0;\n  ${callOf(entry)};\n}`, byItself);
      const expected = {
        line: 3,
        column: 3,
        message: expect.stringContaining(`${entry.name}() needs a tank`),
      };
      expect(diagnostics).toMatchObject(entry.needsArena ? [expected] : []);
    }
  });

  it.each([
    ['a register', 'int d; int t = scan(&d);'],
    ['a global', 'int t = scan(&far); int d = far;'],
    ['an element, by a pointer that moves', 'int a[2], *p = a; int t = scan(++p); int d = *p;'],
    ['the variable that takes the result', 'int t, d; t = scan(&t); scan(&d);'],
    [
      'a pair whose second depends on the first',
      'int a[2] = {0}, t = 1, d; ping(&t, &a[t]); t = a[1] ? scan(&d) : 0;',
    ],
    ['a variable that the same sum has just set', 'int d, t = (d = 50) + scan(&d) - 50;'],
    ['a variable that the same sum has just printed', 'int d = 50, t = putchar(d) + scan(&d) - 50;'],
    ['nowhere', 'int t = scan(NULL), d; scan(&d);'],
    ['another function', 'int d; int t = look(&d);'],
  ])('stores what scan sees in %s', (_, body) => {
    const source = `int far; int look(int *p) { return scan(p); } int main(void) { ${body} return d * 10 + t; }`;
    const idle = assembled('a: NOP\nJMP a').bytecode;
    const resultOf = ({ bytecode }) =>
      new Match(tanksRuleset())
        .start({ programs: [bytecode, idle], arena: RANKED_ARENAS[0], turnLimit: 5 })
        .result().tanks[0].registers.R0;
    expect(resultOf(compiled(source, inArena))).toBe(
      resultOf(assembled('SCAN R0, R1\nMUL R0, 10\nADD R0, R1')),
    );
  });
});
