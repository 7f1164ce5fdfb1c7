import { expect, test, treads } from './fixtures.ts';

const ECHO = 'next: IN R0\nOUT R0\nJMP next';

test('run prints the output, or all of the result as JSON', ({ file }) => {
  const args = ['run', file('echo.asm', ECHO), '--input', '-3, 0x10\n−4'];
  expect(treads(...args)).toMatchObject({ status: 0, stdout: '-3\n16\n-4\n', stderr: '' });
  expect(JSON.parse(treads(...args, '--json').stdout)).toEqual({
    output: '-3\n16\n-4\n',
    steps: 9,
    haltReason: 'END',
    registers: { R0: -4, R1: 0, R2: 0, R3: 0, R4: 0, R5: 0, R6: 0, R7: 0, ACC: 0, SP: 4096, PC: 0, CMP: 0 },
  });
});

test('run stops at its limit, drops a flood, and takes a fault as a result', ({ file }) => {
  const flood = treads('run', file('flood.asm', 'a: OUT 123\nJMP a'), '--json');
  const { output, steps, haltReason } = JSON.parse(flood.stdout);
  expect([flood.status, output.length, steps, haltReason]).toEqual([0, 65_536, 1_000_000, null]);
  expect(flood.stderr).toContain('Output past 65,536 characters was dropped.');

  const exact = treads('run', file('one.asm', 'NOP'), '--steps', '1', '--json');
  expect(JSON.parse(exact.stdout)).toMatchObject({ steps: 1, haltReason: null });

  const fault = treads('run', file('fault.asm', 'OUT 1\nPOP R0'));
  expect([fault.status, fault.stdout]).toEqual([0, '1\n']);
  expect(fault.stderr).toMatch(/fault\.asm:2: ERR: STACK. The stack is empty/);

  const deep = treads('run', file('deep.c', 'int main(void) { return main() + 1; }'));
  expect(deep.stderr).toContain('Look for a recursion that never ends.');
  expect(treads('run', file('echo.asm', ECHO)).stderr).toContain('The input ran out');
});

test('run refuses an action, a bad input and too many steps', ({ file }) => {
  const tank = treads('run', file('tank.asm', 'MOV_F'));
  expect([tank.status, tank.stdout]).toEqual([1, '']);
  expect(tank.stderr).toMatch(/tank\.asm:1:1: error: .*arena/);

  const echo = file('echo.asm', ECHO);
  const word = treads('run', echo, '--input', '1 two');
  expect([word.status, word.stderr]).toEqual([2, expect.stringContaining('"two" is not a number')]);
  expect(treads('run', echo, '--steps', '2000000001').status).toBe(2);
});

test("run takes a mod's instruction in place of a built-in one", ({ file }) => {
  const mod = file(
    'mod.js',
    `export default () => ({ id: 'mine', version: '1', apiVersion: 1, requires: ['tanks'], content: { instructions: [
      { name: 'NOT', operands: ['writable'], summary: 'Sets it to 7.', run: (game, tank, r) => tank.set(r, 7) }] } });`,
  );
  expect(treads('run', file('a.asm', 'NOT R5\nOUT R5'), '--mod', mod).stdout).toBe('7\n');
});

test('battle prints what each tank printed', ({ file }) => {
  const args = ['battle', file('a.asm', "OUTC 27\nOUTC 'h'"), file('b.asm', '')];
  expect(treads(...args).stdout).toContain('Blue printed:\n\ufffdh\nDraw.');
  expect(JSON.parse(treads(...args, '--json').stdout).blue.output).toBe('\x1bh');
});
