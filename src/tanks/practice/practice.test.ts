import { describe, expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { InstructionSet } from '../../vm/index.ts';
import { LADDER, Match } from '../index.ts';
import { challenge } from '../ladder/index.ts';
import { matchOf, ruleset } from '../testing/matches.ts';
import { explainLoss } from './loss-causes.ts';
import { byCause, practiseAgainst } from './practice.ts';

const set = InstructionSet.of(ruleset);
const TURRET = 'again: FIRE / JMP again';
const WAIT = 'again: WAIT / JMP again';

/** Blue is the student, six tiles west of Red. */
function lossOf(blue, { red = TURRET, facing = 'E', redY = 5, ...rest } = {}) {
  const starts = { blue: { x: 5, y: 5, facing }, red: { x: 11, y: redY, facing: 'W' } };
  const { lines } = translateProgram({ source: blue.replaceAll(' / ', '\n') }, { set });
  return explainLoss(matchOf({ blue, red, starts, ...rest }), 0, lines);
}

describe('the cause of a loss', () => {
  it('tells which shots hit, and from where', () => {
    expect(lossOf(WAIT)).toEqual({
      cause: 'front',
      turn: 3,
      story:
        'You were hit on turns 3, 6 and 9, first from 6 tiles to the east, ahead of you. You never fired. You were destroyed on turn 9.',
    });
    expect(['N', 'W', 'S'].map((facing) => lossOf(WAIT, { facing }).cause)).toEqual([
      'side',
      'behind',
      'side',
    ]);
  });

  it.each([
    ['WAIT / HALT', {}, 'halted', 2, 'On turn 2, at line 2, your tank ended its program with HALT.'],
    ['WAIT /  / DIV R0, R1', {}, 'fault', 2, 'at line 3, your tank halted when it divided by 0'],
    ['again: / MOV_F / JMP again', { facing: 'N', walls: [[5, 4]] }, 'wall', 1, 'a wall 9 times at line 2'],
    ['again: JMP again', {}, 'idle', 1, 'a loop at line 1 took no action for 9 turns'],
    [
      TURRET,
      { red: WAIT, redY: 9 },
      'self-hit',
      20,
      'Your own shot at line 1 hit you on turns 20, 40 and 60.',
    ],
    [WAIT, { red: 'FIRE', turns: 30 }, 'outlasted', 3, 'Time ran out, with your 2 HP against 3.'],
  ])('of %s is found', (blue, options, cause, turn, words) => {
    expect(lossOf(blue, options)).toEqual({ cause, turn, story: expect.stringContaining(words) });
  });

  it('does not blame one bump on a wall', () => {
    expect(lossOf(`MOV_F / ${WAIT}`, { facing: 'N', walls: [[5, 4]] }).cause).toBe('side');
  });
});

it("practice plays the ladder's matches, and lists the commonest cause first", () => {
  const [own, other] = [LADDER[2], LADDER.at(-1)];
  const [listing, { bytecode }] = [own, other].map((bot) => translateProgram(bot, { set }));
  const { wins, draws, lost } = practiseAgainst(new Match(ruleset), listing, bytecode);
  expect(challenge(ruleset, own, other)).toMatchObject({ wins, draws, losses: lost.length });
  expect(lost.length).toBeGreaterThan(0);
  const groups = byCause([{ cause: 'wall' }, { cause: 'side' }, { cause: 'side' }]);
  expect(groups.map(({ cause, losses }) => `${cause} ${losses.length}`)).toEqual(['side 2', 'wall 1']);
});
