import { describe, expect, it } from 'vitest';
import { SnapshotError } from '../../engine/index.ts';
import { Body, Position } from '../../grid/index.ts';
import { Processor } from '../../vm/index.ts';
import { atVault, CHAMPION, inClockworkTown, released, scoutOf, WITH, WITHOUT } from '../testing/scenes.ts';
import { clockworkOf } from './clockwork-state.ts';
import { PRIZES } from './parts.ts';
import { buildScout } from './runs.ts';
import { vaultHere, vaultsAbout } from './vaults.ts';

function midRun() {
  const play = released('go: MOV_F\nJMP go');
  play.do('runScout', { turns: 10 });
  return play;
}

function midDuel() {
  const play = atVault();
  play.do('challengeVault', CHAMPION);
  return play;
}

function playedWithout(play, doings) {
  const off = play.reloaded(WITHOUT);
  doings(off);
  return off.reloaded(WITH);
}

describe('before the first command after Clockwork is switched on again', () => {
  it('a scout that the party has walked away from has stopped, and cannot be watched', () => {
    const on = playedWithout(midRun(), (off) => off.walk(3));
    expect(scoutOf(on)).toMatchObject({ status: 'lying', ending: 'left', tile: 10 });
  });

  it('a scout that was running when its party was wiped can be sent for', () => {
    const on = playedWithout(midRun(), (off) => off.wipe());
    on.game.party.gold = 40;
    on.do('sendForScout');
    expect(scoutOf(on).status).toBe('carried');
  });

  it('a scout is home from a regenerated dungeon, for no fee', () => {
    const on = playedWithout(midRun(), (off) => [off.do('interact'), off.do('regenerate')]);
    expect([scoutOf(on).status, on.refusal('sendForScout')]).toEqual([
      'carried',
      'No scout of yours is lost.',
    ]);
  });

  it('a duel that the party has walked away from is over', () => {
    expect(clockworkOf(playedWithout(midDuel(), (off) => off.walk(1, 'back')).game).challenge).toBeNull();
  });

  it('a dungeon that was entered meanwhile has its vaults', () => {
    const on = playedWithout(inClockworkTown(), (off) => off.enter());
    expect(vaultsAbout(clockworkOf(on.game))).not.toEqual([]);
  });
});

const scoutWith = (fields) => (clockwork) => Object.assign(clockwork.scout, fields);
const programOf = (bytecode) => (clockwork) => {
  clockwork.world.store(Processor).program[clockwork.scout.entity] = bytecode;
};

it.each([
  ['two scouts', buildScout],
  ['a scout with no CPU', ({ world, scout }) => world.remove(scout.entity, Processor)],
  ['a scout with no place', ({ world, scout }) => world.remove(scout.entity, Position)],
  ['a scout that others trip over', ({ world, scout }) => world.add(scout.entity, Body)],
  ['a party with a CPU', ({ world, game }) => world.add(game.party.entity, Processor)],
  ['a scout under the last level', scoutWith({ status: 'lying', tile: 9000 })],
  ['a scout that runs on another level', scoutWith({ tile: 1000 })],
  ['an endless spring', scoutWith({ spring: 2 ** 30 })],
  ['a chart that is cut short', scoutWith({ seen: '1' })],
  ['a hazard on no tile', scoutWith({ hazards: [9000] })],
  ['an unknown instruction', programOf({ words: [0, 0, 0, 0], mnemonics: { 0: 'FLY' } })],
  ['more parts than the vaults hold', ({ parts }) => parts.push(...PRIZES, 'mainspring')],
])('refuses a save with %s', (_, spoil) => {
  const play = midRun().reloaded();
  spoil(clockworkOf(play.game));
  expect(() => play.reloaded()).toThrow(SnapshotError);
});

it.each([
  ['a program with errors', ({ challenge }) => Object.assign(challenge.program, { source: 'FIER' })],
  ['a vault that is open', (clockwork) => Object.assign(vaultHere(clockwork), { open: true })],
  ['no vault', (clockwork) => Object.assign(vaultHere(clockwork), { tile: 0 })],
])('drops a duel with %s', (_, spoil) => {
  const play = midDuel().reloaded();
  expect(clockworkOf(play.game).challenge).not.toBeNull();
  spoil(clockworkOf(play.game));
  expect(clockworkOf(play.reloaded().game).challenge).toBeNull();
});
