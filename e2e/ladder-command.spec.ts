import { expect, test, treads } from './fixtures.ts';

test('ladder prints the rungs, weakest first', () => {
  const { rungs, top } = JSON.parse(treads('ladder', '--seeds', '2', '--json').stdout);
  expect(rungs[0]).toMatchObject({ name: 'sentry', againstBelow: null });
  expect(top.matches).toBe(480);
  expect(treads('ladder', '--starts', '1').stdout).toMatch(/marshal\n\nAmong the top 5, \d+ of 60 matches/);
});

test('ladder plays a program against each rung, and battle replays a match', ({ file }) => {
  const [first] = JSON.parse(treads('ladder', 'scout', '--json').stdout).rungs;
  expect(first).toMatchObject({ name: 'sentry', beaten: true });
  const { arena, start, winner, turns } = first.matches[2];
  const again = treads('battle', 'scout', 'sentry', '--arena', arena, '--start', `${start}`, '--json');
  expect(JSON.parse(again.stdout)).toMatchObject({ winner, turns });

  const { stdout } = treads('ladder', file('idle.asm', Buffer.from('\ufeffNOP\r\n', 'utf16le')));
  expect(stdout).toContain('beats 0 of 20 rungs');
  expect(stdout).toContain('Next is sentry.');
});

test('ladder refuses a broken program, and seeds that it cannot use', ({ file }) => {
  expect(treads('ladder', file('bad.asm', 'MOVF'), '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Did you mean MOV_F?'),
  });
  expect(treads('ladder', 'hunter', '--core').stderr).toContain('not a core instruction');
  expect(treads('ladder', '--starts', '0').status).toBe(2);
  expect(treads('ladder', '--core').status).toBe(2);
  expect(treads('ladder', '--seeds', '101').status).toBe(2);
  expect(treads('ladder', 'scout', '--seeds', '2').status).toBe(2);
});
