import { expect, it } from 'vitest';
import { LADDER, Match } from '../../tanks/index.ts';
import { generateDungeon } from '../../tombs/index.ts';
import { faceAt, featureAt, isRock, placeOf } from '../../tombs/rules/index.ts';
import { only, range } from '../../tombs/testing/scenes.ts';
import { assemble, InstructionSet } from '../../vm/index.ts';
import { atVault, CHAMPION, inClockworkTown, WITH, WITHOUT } from '../testing/scenes.ts';
import { clockworkOf } from './clockwork-state.ts';
import { duelOf, duelRuleset } from './duels.ts';
import { PRIZES, prizeOf } from './parts.ts';
import { setVaults, vaultHere, vaultsAbout } from './vaults.ts';

const IDLER = { name: 'idler', source: 'idle: WAIT\nJMP idle' };

it('sets three vaults into walls of every dungeon, with a stronger guard for each', () => {
  for (const seed of range(25)) {
    const map = generateDungeon(`vaults ${seed}`);
    const vaults = setVaults(map);
    const rungs = vaults.map(({ guard }) => LADDER.findIndex(({ name }) => name === guard));
    expect(rungs).toEqual([0, expect.toBeOneOf([3, 4]), expect.toBeOneOf([6, 7, 8])]);
    for (const [index, { tile, direction }] of vaults.entries()) {
      const place = placeOf(tile);
      const level = map.levels[place.depth - 1];
      expect([
        place.depth,
        faceAt(level, place, direction),
        featureAt(level, place),
        isRock(level, place),
      ]).toEqual([rungs[index] + 1, 'wall', undefined, false]);
    }
  }
});

it('changes no map, and none of the dice that the Tombs rolls', () => {
  const on = inClockworkTown();
  const off = on.reloaded(WITHOUT);
  const [withIt, without] = [on, off].map((play) => {
    const events = [...play.enter(), ...play.walk(20)];
    const { Maps, Random, Dungeons } = play.campaign.snapshot().resources;
    return { events, Maps, Random, Dungeons };
  });
  expect(withIt).toEqual(without);
  expect(vaultsAbout(clockworkOf(on.game)).length).toBeGreaterThan(0);
});

it('takes a challenge only at a vault, from a program that assembles', () => {
  const play = atVault();
  expect(play.refusal('challengeVault', { name: 'typo', source: 'FIER' })).toMatch(
    /“typo” has an error on line 1/,
  );
  expect(play.refusal('settleDuel')).toBe('No duel has begun.');
  play.do('challengeVault', CHAMPION);
  play.walk(1, 'back');
  expect([clockworkOf(play.game).challenge, play.refusal('challengeVault', CHAMPION)]).toEqual([
    null,
    'There is no vault here.',
  ]);
});

it('stays shut after a loss, and opens once for a win, with a part and a chest', () => {
  const play = atVault();
  const clockwork = clockworkOf(play.game);
  play.do('challengeVault', IDLER);
  expect(only('told', play.do('settleDuel'))[0].text).toMatch(/the vault stays shut/);
  expect([vaultHere(clockwork).open, clockwork.parts]).toEqual([false, []]);

  play.do('challengeVault', CHAMPION);
  play.do('settleDuel');
  expect([vaultHere(clockwork).open, clockwork.parts, clockwork.build.spring]).toEqual([
    true,
    ['mainspring'],
    1250,
  ]);
  expect(play.question.text).toMatch(/a longer mainspring.*when you buy one/);
  play.answer('Continue');
  play.answer('Disarm and open');
  expect(play.game.party.gold).toBeGreaterThan(1000);
  expect(play.refusal('challengeVault', CHAMPION)).toBe('This vault is open already.');
});

it.each([
  [1, 'mainspring mainspring mainspring mainspring'],
  [4, 'plating feelers plating mainspring mainspring mainspring mainspring'],
  [9, 'lamp coil plating feelers plating mainspring mainspring mainspring mainspring'],
])('gives no better parts on level %i, however many are opened, than %s', (depth, expected) => {
  const parts = [];
  while (prizeOf(parts, depth)) parts.push(prizeOf(parts, depth));
  expect(parts.join(' ')).toBe(expected);
});

it('holds only treasure once every part is found', () => {
  const play = atVault();
  clockworkOf(play.game).parts.push(...PRIZES);
  play.do('challengeVault', CHAMPION);
  play.do('settleDuel');
  expect([clockworkOf(play.game).parts, play.question.text]).toEqual([
    PRIZES,
    expect.stringMatching(/Inside stands a chest/),
  ]);
});

it('decides a duel as the match that the screen shows', () => {
  const results = [IDLER, ...LADDER].map((program) => {
    const play = atVault();
    const vault = vaultHere(clockworkOf(play.game));
    const { sources, ...terms } = duelOf(vault, program);
    const programs = [sources.blue, sources.red].map(
      ({ source }) => assemble(source, { set: InstructionSet.of(duelRuleset()) }).bytecode,
    );
    play.do('challengeVault', { name: program.name, source: program.source });
    play.do('settleDuel');
    expect(vault.open).toBe(
      new Match(duelRuleset()).start({ ...terms, programs }).playOut().winner === 'blue',
    );
    return vault.open;
  });
  expect(new Set(results).size).toBe(2);
});

it('keeps a duel and its place through a reload, and through Clockwork being switched off', () => {
  const play = atVault();
  play.do('challengeVault', CHAMPION);
  play.do('watchDuel', { turn: 17 });
  const again = play.reloaded(WITHOUT).reloaded(WITH);
  expect(clockworkOf(again.game).challenge).toMatchObject({ program: CHAMPION, watched: 17 });
  again.do('settleDuel');
  expect(vaultHere(clockworkOf(again.reloaded().game)).open).toBe(true);
});
