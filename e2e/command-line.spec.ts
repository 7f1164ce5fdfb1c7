import { readFileSync } from 'node:fs';
import { expect, test, treads } from './fixtures.ts';

const IDLE = 'a: NOP\nJMP a';

test('check points at each error, and goes on past a missing file', ({ file }) => {
  const [good, bad] = [file('good.asm', 'FIRE:'), file('bad.asm', 'FIRE\n\tJMP nowhere')];
  const forPeople = treads('check', bad);
  expect(forPeople.stdout).toContain(`${bad}:2:6: error: There is no label "nowhere".`);
  expect(forPeople.stdout).toContain('\n    \tJMP nowhere\n    \t    ^~~~~~~\n');

  const { status, stdout } = treads('check', '--json', good, 'missing.asm', bad);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual([
    {
      file: good,
      ok: true,
      diagnostics: [{ severity: 'warning', line: 1, column: 1, message: expect.any(String) }],
    },
    {
      file: 'missing.asm',
      ok: false,
      diagnostics: [{ severity: 'error', line: 1, column: 1, message: 'There is no such file.' }],
    },
    {
      file: bad,
      ok: false,
      diagnostics: [{ severity: 'error', line: 2, column: 6, message: expect.any(String) }],
    },
  ]);
  expect(treads('check', good).status).toBe(0);
});

test('battle prints the result and a board for each turn', ({ file }) => {
  const args = [file('a.asm', 'FIRE\nMOV_B\nFIRE:'), file('b.asm', IDLE), '--arena', 'open', '--turns', '2'];
  const { status, stdout, stderr } = treads('battle', ...args, '--trace', '--json');
  const { trace, winner, reason, turns, ...board } = JSON.parse(stdout);
  expect([status, winner, reason, turns]).toEqual([0, 'draw', 'turn-limit', 2]);
  expect(board.blue).toMatchObject({ x: 39, y: 12, facing: 'E', hp: 3, halted: false, error: null });
  expect(board.blue.registers).toEqual({
    R0: 0,
    R1: 0,
    R2: 0,
    R3: 0,
    R4: 0,
    R5: 0,
    R6: 0,
    R7: 0,
    ACC: 0,
    SP: 4096,
    PC: 2,
    CMP: 0,
  });
  expect(trace).toEqual([
    expect.objectContaining({ turn: 1, bullets: [{ owner: 'blue', x: 2, y: 12, facing: 'E' }] }),
    { turn: 2, ...board },
  ]);
  expect(stderr).toContain('warning');
  expect(treads('battle', ...args).stdout).toContain('Draw. Time ran out after turn 2, with 3 HP each.');
});

test('battle takes built-in bots, an arena file and a seed', ({ file }) => {
  const result = (...args) => JSON.parse(treads('battle', 'rover', 'rover', '--json', ...args).stdout);
  const copy = file('mine.json', Buffer.from(`\ufeff${readFileSync('assets/arenas/pit.json')}`, 'utf16le'));
  expect(result('--arena', copy)).toEqual(result('--arena', 'pit'));
  expect(result('--seed', '0')).toEqual(result());
  expect(result('--seed', '1')).not.toEqual(result());
});

test('bad input exits 1 and wrong usage exits 2, each with its cause and no stack trace', ({
  file,
  site,
}) => {
  const cases = [
    [1, 'no such file, and no bot', 'battle', 'nobody', 'rover'],
    [1, 'folder', 'battle', 'assets', 'rover'],
    [1, 'Did you mean MOV_F?', 'battle', 'rover', file('typo.asm', 'MOVF')],
    [1, '256 KiB', 'battle', 'rover', file('huge.asm', 'NOP\n'.repeat(1e6))],
    [1, 'not plain text', 'battle', 'rover', file('essay.docx', 'PK\x03\x04')],
    [1, 'not a core instruction', 'battle', 'hunter', 'spinner', '--core'],
    [1, 'The built-in ones are: courtyard, open', 'battle', 'rover', 'rover', '--arena', 'moon'],
    [
      1,
      'short.json: "rows" has 0 rows',
      'battle',
      'rover',
      'rover',
      '--arena',
      file('short.json', '{"name":"x","rows":[]}'),
    ],
    [1, 'is in use', 'serve', '--port', new URL(site).port],
    [2, 'from 1 to 100,000', 'battle', 'rover', 'rover', '--turns', '0'],
    [2, 'The seed must be', 'battle', 'rover', 'rover', '--seed', '1.5'],
    [2, 'from 0 to 65535', 'serve', '--port', '70000'],
    [2, "unknown option '--arean'", 'battle', 'rover', 'rover', '--arean', 'pit'],
    [2, "missing required argument 'red'", 'battle', 'rover'],
    [2, 'too many arguments', 'battle', 'rover', 'rover', 'rover'],
    [2, "unknown command 'fight'", 'fight'],
    [2, 'Usage'],
  ];
  for (const [code, cause, ...args] of cases) {
    const { status, stdout, stderr } = treads(...args, '--json');
    expect({ args, status, stdout }).toEqual({ args, status: code, stdout: '' });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
