import { expect, test } from 'vitest';
import { API_VERSION } from '../../engine/index.ts';
import { tanksRuleset } from '../index.ts';
import { tanksKit } from '../modding.ts';
import { ruleset } from '../testing/matches.ts';
import { judge, LESSONS, lessonMapOf } from './index.ts';

/** In a program, " / " stands for a new line. */
function check(id, program, rules = ruleset) {
  return judge(
    rules,
    rules.content(LESSONS).find(({ name }) => name === id),
    program.replaceAll(' / ', '\n'),
  );
}

test.each([
  ['first-steps', '', 'Layout 1: Your program ended before the tank had moved. The flag is 3 tiles away.'],
  ['first-steps', 'MOV_F', 'Layout 1: Your tank stopped 2 tiles short of the flag.'],
  [
    'first-steps',
    'MOV_F / MOV_F / MOV_F / MOV_F',
    'Layout 1: Your tank was on the flag, but stopped 1 tile past it.',
  ],
  ['first-steps', 'WAIT', 'Line 1: WAIT is not a core instruction, and only those are allowed here.'],
  ['turning', '; go / MOV_F / MOV_F / ROT_L / MOV_F', 'Layout 1: Your tank hit a wall on turn 4, at line 5.'],
  ['turning', 'MOV_F / MOV_F', 'Layout 1: Your tank stopped 3 tiles away from the flag.'],
  ['reversing', 'MOV_B / MOV_B', 'Layout 1: Your program ended with 1 checkpoint still to drive over.'],
  ['firing', 'MOV_F / ROT_R / FIRE', 'Layout 1: Your program ended while the enemy still had 2 HP.'],
  [
    'reloading',
    'FIRE / FIRE',
    'Layout 1: Your tank tried to fire on turn 2, at line 2, while its last bullet was still flying.',
  ],
  ['reloading', 'a: MOV_F / JMP a', 'Layout 1: Your tank drove into the enemy on turn 4, at line 1.'],
  ['sensors', 'SET R0, 17 / SET R1, 10', 'Layout 2: When your program ended, R0 was 17 and should be 20.'],
  ['looping', 'a: ROT_R / JMP a', 'Layout 1: After 100 turns, your tank had still not reached the flag.'],
  [
    'counting',
    'a: ROT_R / JMP a',
    'Layout 1: After 100 turns, your program had still not finished. Does one of its loops have no way out?',
  ],
  [
    'waiting',
    'FIRE / a: CMP AMMO, 1 / JNE a',
    'Layout 1: Your program got stuck on turn 2, at line 3: it ran 50 instructions and none of them was an action.',
  ],
  ['dividing', 'SET R0, 7 / DIV R0, R1', 'Layout 1: Your program divided by 0 on turn 1, at line 2.'],
  ['waiting', 'MOV_F / a: ROT_L / JMP a', 'Layout 1: After 100 turns, the enemy still had 3 HP.'],
  [
    'flipping-bits',
    'ROT_R / ROT_R / SET R0, DIR',
    'Layout 1: Your tank ended facing west, and should face east.',
  ],
  [
    'bits',
    'SET R0, PX / MOD R0, 2',
    'That works, but this lesson is about AND. Solve it with AND in your program.',
  ],
  [
    'subroutines',
    'CALL a / a: MOV_F / RET',
    'Layout 1: Your program reached RET on turn 3, at line 3, with no CALL to go back to. Did it run on into a subroutine, or leave a PUSH without its POP?',
  ],
  [
    'the-stack',
    'POP R0',
    'Layout 1: Your program tried to POP on turn 1, at line 1, but the stack was empty.',
  ],
  [
    'the-stack',
    'a: PUSH 1 / ROT_R / JMP a',
    'Layout 1: The stack was full on turn 33, at line 1. Each PUSH needs a POP, each CALL a RET, and a recursion a case that ends it.',
  ],
  ['flanking', 'a: WAIT / JMP a', "Layout 1: Your tank was hit by the enemy's bullet on turn 4."],
  ['first-duel', 'a: WAIT / JMP a', 'Layout 1: Your tank was destroyed on turn 21.'],
])('%s: “%s” is told what went wrong', (id, program, message) => {
  expect(check(id, program)).toMatchObject({ passed: false, stars: 0, message });
});

test('a failure gives the turn at which to open the debugger, layout by layout', () => {
  const { trials } = check('up-to-the-wall', 'a: MOV_F / JMP a');
  expect(trials.map(({ turn }) => turn)).toEqual([5, 9, 3]);
});

test('short and fast are earned apart, and exactly at their thresholds', () => {
  const steps = (count) => new Array(count).fill('MOV_F').join(' / ');
  expect(check('counting', steps(12))).toMatchObject({
    stars: 2,
    short: false,
    fast: true,
    size: 12,
    turns: 24,
  });
  expect(check('up-to-the-wall', 'a: MOV_F / SCAN R0, R1 / CMP R0, 1 / JNE a')).toMatchObject({
    stars: 2,
    short: true,
    fast: false,
  });
  expect(check('first-steps', `${steps(3)} / ROT_L`)).toMatchObject({
    stars: 1,
    size: 4,
    turns: 8,
    message: 'Solved with 4 instructions in 8 turns.',
  });
});

test('a mod adds a lesson', () => {
  const lesson = {
    ...{
      name: 'back-up',
      title: 'Back up',
      chapter: 'Driving',
      text: [],
      task: 'Stop on the flag.',
      hints: [],
    },
    ...{
      goal: 'finish',
      layouts: [{ map: '*>' }],
      starter: '',
      solution: 'MOV_B',
      par: { size: 1, turns: 1 },
    },
  };
  const modded = tanksRuleset([
    {
      id: 'extra',
      version: '1',
      apiVersion: API_VERSION,
      requires: ['tanks'],
      content: { [LESSONS]: [lesson] },
    },
  ]);
  expect(check('back-up', 'MOV_B', modded).stars).toBe(3);
});

test.each([
  ['>.. ..', 'has rows of different lengths'],
  ['..*', 'has no tank'],
  ['>.x', 'has the mark "x"'],
  ['>'.padEnd(41, '.'), 'is larger than 40 by 24'],
])('the map “%s” is refused', (map, why) => {
  expect(() => lessonMapOf({ map }, 'mine')).toThrow(`The map of "mine" ${why}`);
});

test.each([
  ['bits', 'SET R0, PX / MOD R0, 2 / JMP done / AND R0, 1 / done:', 'AND'],
  ['flipping-bits', 'SET R0, DIR / ADD R0, 2 / MOD R0, 4 / JE done / XOR R0, 2 / done:', 'XOR'],
])('%s is not passed by an instruction that never runs', (id, program, needed) => {
  expect(check(id, program)).toMatchObject({
    passed: false,
    message: `That works, but this lesson is about ${needed}, and your program never runs it.`,
  });
});

test('a tank that a mod destroys has not won, though its enemy goes too', () => {
  const blast = tanksKit.system('Blast', 'upkeep', ({ tanks }) => {
    for (const tank of tanks) tank.hp = 0;
  });
  const modded = tanksRuleset([
    { id: 'blast', version: '1', apiVersion: API_VERSION, requires: ['tanks'], systems: [blast] },
  ]);
  expect(check('firing', 'MOV_F', modded).message).toBe('Layout 1: Your tank was destroyed on turn 1.');
});

test.each([
  ['WAIT', 'NOP'],
  ['NOP', 'WAIT'],
])('a lesson that needs %s takes %s, which is the same instruction', (needed, written) => {
  const lesson = { ...ruleset.content(LESSONS)[0], core: false, needs: [needed] };
  const passes = (first) => judge(ruleset, lesson, `${first}\n${lesson.solution}`).passed;
  expect([passes(written), passes('')]).toEqual([true, false]);
});
