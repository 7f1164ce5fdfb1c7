import { expect, it } from 'vitest';
import { Processor } from '../../vm/index.ts';
import { carrying, released, scoutOf, WITH } from '../testing/scenes.ts';

const program = (text) => text.replaceAll(' / ', '\n');
const outputOf = (play) =>
  play.game.world.store(Processor).output[scoutOf(play).entity].trim().split('\n').map(Number);

function printed(text, options) {
  const play = released(program(text), options);
  play.do('runScout', { turns: 50 });
  return outputOf(play);
}

it('spots nothing, counts its turns, and is its own team', () => {
  const text = 'SET R0, 9 / SEND 5 / RECV R2, 0 / SPOT R0, R1 / RECV R3, 0 / RECV R4, 1';
  expect(printed(`${text} / OUT R0 / OUT R2 / OUT R3 / OUT R4 / OUT ID / OUT TURN`)).toEqual([
    0, 0, 5, 0, 0, 2,
  ]);
});

it("reads the party's facing in EDIR", () => {
  const play = carrying(program('ROT_L / ROT_L / OUT EDIR'));
  play.game.party.facing = 1;
  play.do('releaseScout', { watched: false });
  expect(outputOf(play)).toEqual([1]);
});

it('is interrupted by a wall, and by a kick', () => {
  expect(printed('ON BUMP, h / MOV_B / HALT / h: OUT TURN')).toEqual([2]);
  const patrol = { features: [{ kind: 'patrol', x: 4 }] };
  expect(printed('ON HIT, h / a: MOV_F / JMP a / h: OUT HP', patrol)).toEqual([2]);
});

it('keeps its memory and its handlers through a reload', () => {
  const play = released(
    program(
      'n: .word 6 / ON BUMP, h / STORE [900], 7 / MOV_B / h: LOAD R0, [n] / LOAD R1, [900] / MUL R0, R1 / OUT R0 / OUT SP',
    ),
  );
  play.do('runScout', { turns: 1 });
  const again = play.reloaded(WITH);
  again.do('runScout', { turns: 1 });
  expect(outputOf(again)).toEqual([42, 4094]);
});
