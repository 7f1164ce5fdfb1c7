import { describe, expect, it } from 'vitest';
import { tanksRuleset } from '../tanks/index.ts';
import { StandaloneMachine, usesOf } from '../vm/index.ts';
import { compiled, inArena, instructionsOf } from './testing/running.ts';

const codeOf = (source) => instructionsOf(source).join(' / ');

describe('the code', () => {
  it.each([
    ['folds constants', 'return (2 + 3) * sizeof(int[4]) - !0;', 'SET R0, 19 / HALT'],
    [
      'writes built-ins in place',
      'for (;;) if (hp() > 1) forward();',
      'CMP HP, 1 / JLE .for / MOV_F / JMP .for',
    ],
    [
      'scans into a register',
      'int d; while (scan(&d) != ENEMY); return d;',
      'SCAN R1, R0 / CMP R0, ENEMY / JNE .while / SET R0, R1 / HALT',
    ],
    [
      'tests a loop at its bottom',
      'for (int i = 0; i < 3; i++) fire();',
      'SET R1, 0 / FIRE / ADD R1, 1 / CMP R1, 3 / JL .for / SET R0, 0 / HALT',
    ],
    [
      'skips a first test that must pass',
      'int i = 0; while (i < 2) i++; return i;',
      'SET R1, 0 / ADD R1, 1 / CMP R1, 2 / JL .while / SET R0, R1 / HALT',
    ],
    [
      'counts down with DJNZ',
      'int n = 3; do fire(); while (--n); return 1;',
      'SET R1, 3 / FIRE / DJNZ R1, .do / SET R0, 1 / HALT',
    ],
    ['drops what cannot run', 'if (0) fire(); while (0) fire(); return 1; fire();', 'SET R0, 1 / HALT'],
    [
      'works a value out where it will stay',
      'int a = input(), b = a * 2 + 1; a = a + b; return a;',
      'IN R2 / SET R1, R2 / MUL R1, 2 / ADD R1, 1 / ADD R2, R1 / SET R0, R2 / HALT',
    ],
    [
      'divides in one instruction what cannot be negative',
      'return (dir() + 1) % 4;',
      'SET R0, DIR / ADD R0, 1 / MOD R0, 4 / HALT',
    ],
    [
      'reads the format while compiling',
      String.raw`printf("x=%d\n", px()); return 0;`,
      "OUTC 'x' / OUTC '=' / OUT PX / SET R0, 0 / HALT",
    ],
  ])('%s', (_, body, expected) => {
    expect(codeOf(`int main(void) { ${body} }`)).toBe(expected);
  });

  it('keeps the calling convention, and saves nothing that it need not', () => {
    expect(codeOf('int less(int a, int b) { return a - b; } int main(void) { return less(5, 2); }')).toBe(
      'PUSH 2 / PUSH 5 / CALL less / ADD SP, 2 / HALT / LOAD R0, [SP + 1] / LOAD R1, [SP + 2] / SUB R0, R1 / RET',
    );
  });

  it('has nothing after a call that never returns, and nothing of a function that is never called', () => {
    const source =
      'void spare(void) { fire(); } void spin(void) { for (;;) turn_left(); } int main(void) { spin(); spare(); }';
    expect(codeOf(source)).toBe('CALL spin / ROT_L / JMP .for');
    expect(compiled(source, inArena).compiled.assembly).toContain('; spare is never called');
  });

  it('asks for no memory where it needs none', () => {
    const { bytecode } = compiled('int main(void) { int d; for (;;) scan(&d); }', inArena);
    expect(usesOf(bytecode, inArena.set).memory).toBe(false);
  });
});

describe('the listing', () => {
  const source = `int hp = 3;
int twice(int n) {
  static int calls;
  int row[2] = {n, ++calls};
  return row[0] * 2;
}
int main(void) {
  char sum = 0;
  for (int i = 1; i < hp; i++)
    sum += twice(i);
  printf("%d", sum);
}`;
  const program = compiled(source);
  const { assembly, assemblyLines, origins, functions, variables } = program.compiled;
  const text = assembly.split('\n');

  it('quotes each C line above its instructions', () => {
    const [{ from: printing }] = functions.slice(-1);
    expect(functions.map(({ name }) => name)).toEqual(['main', 'twice', 'print_number']);
    for (const [at, line] of assemblyLines.slice(0, printing).entries()) {
      const comment = text.slice(0, line).findLast((each) => each.trim().startsWith(';'));
      expect(comment.trim()).toBe(`; ${source.split('\n')[program.lines[at] - 1].trim()}`);
      expect(origins[line - 1]).toBe(program.lines[at]);
    }
    expect(new Set(program.lines.slice(printing))).toEqual(new Set([11]));
  });

  it('names labels after the C, with a suffix where the assembler has the name', () => {
    expect(program.symbols.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['main.for', 'twice', 'calls', 'hp_2']),
    );
  });

  it('says where each variable in scope is', () => {
    const machine = new StandaloneMachine(tanksRuleset()).start(program);
    const seen = [];
    let returnAddress = 0;
    while (!machine.haltReason) {
      const { PC, SP: top, ...registers } = machine.registers;
      if (PC === functions[1].from) returnAddress = top;
      const valueIn = ({ kind, name, address, offset }, i) =>
        kind === 'register' ? registers[name] : machine.read((address ?? returnAddress + offset) + i);
      const shown = variables
        .filter(({ from, to }) => from <= PC && PC < to)
        .map(
          ({ name, home, lengths }) =>
            `${name}=${Array.from({ length: lengths[0] ?? 1 }, (_, i) => valueIn(home, i))}`,
        );
      if ([5, 11].includes(program.lines[PC]) && program.lines[PC] !== program.lines[PC - 1])
        seen.push(shown.join(' '));
      machine.run(1);
    }
    expect(seen.slice(0, 3)).toEqual(['hp=3 n=1 calls=1 row=1,1', 'hp=3 n=2 calls=2 row=2,2', 'hp=3 sum=6']);
    expect(variables.find(({ name }) => name === 'sum')).toMatchObject({
      type: 'char',
      holds: 'char',
      line: 8,
    });
  });
});
