import { expect, it } from 'vitest';
import { LADDER } from '../../tanks/index.ts';
import { challenge } from '../../tanks/ladder/index.ts';
import { OWN_WORK } from '../../tanks/likeness/testing/own-work.ts';
import { generateDungeon } from '../../tombs/index.ts';
import { faceAt, featureAt, isRock, placeOf } from '../../tombs/rules/index.ts';
import { only, range } from '../../tombs/testing/scenes.ts';
import { atVault, CHAMPION, inClockworkTown, WITH, WITHOUT } from '../testing/scenes.ts';
import { clockworkOf } from './clockwork-state.ts';
import { duelRuleset, guardOf, playDuel } from './duels.ts';
import { PRIZES, prizeOf } from './parts.ts';
import { setVaults, vaultHere, vaultsAbout } from './vaults.ts';

const IDLER = { name: 'idler', source: 'idle: WAIT\nJMP idle' };

it('sets three vaults into walls of every dungeon, with a stronger guard for each', () => {
  for (const seed of range(25)) {
    const map = generateDungeon(`vaults ${seed}`);
    const vaults = setVaults(map);
    const rungs = vaults.map(({ guard }) => LADDER.findIndex(({ name }) => name === guard));
    expect(rungs.map((rung) => Math.floor((3 * rung) / LADDER.length))).toEqual([0, 1, 2]);
    expect([rungs[0], rungs[2] === LADDER.length - 1]).toEqual([0, placeOf(vaults[2].tile).depth === 9]);
    for (const [index, { tile, direction }] of vaults.entries()) {
      const place = placeOf(tile);
      const level = map.levels[place.depth - 1];
      expect([
        place.depth,
        faceAt(level, place, direction),
        featureAt(level, place),
        isRock(level, place),
      ]).toEqual([expect.toBeOneOf([[1], [4, 5], [7, 8, 9]][index]), 'wall', undefined, false]);
    }
  }
});

it('sets them where the first release did', () => {
  expect(setVaults(generateDungeon('vaults 0'))).toMatchObject([
    { tile: 345, direction: 0, arena: 'border' },
    { tile: 2940, direction: 1, arena: 'hourglass' },
    { tile: 5400, direction: 3, arena: 'border' },
  ]);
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

it('opens for more points than the guard, over every start pair from both sides', () => {
  const results = [IDLER, ...OWN_WORK.slice(0, 4)].map((program) => {
    const play = atVault();
    const clockwork = clockworkOf(play.game);
    const vault = Object.assign(vaultHere(clockwork), { guard: 'tracker', arena: 'bridge' });
    const onLadder = challenge(duelRuleset(), program, guardOf(vault)).bouts.filter(
      ({ duel }) => duel.arena.name === 'bridge',
    );
    expect(playDuel(vault, program).bouts).toEqual(onLadder);
    const [wins, losses] = ['win', 'loss'].map((wanted) =>
      onLadder.filter(({ result }) => result === wanted),
    );
    play.do('challengeVault', program);
    const shown = onLadder[clockwork.challenge.match];
    play.do('settleDuel');
    expect(vault.open).toBe(wins.length > losses.length);
    expect(shown).toBe((vault.open ? wins : losses)[0] ?? onLadder[0]);
    return vault.open;
  });
  expect(new Set(results).size).toBe(2);
});

it('refuses a bot with a NOP added, and names it', () => {
  const { source } = LADDER.find(({ name }) => name === 'duellist');
  expect(atVault().refusal('challengeVault', { name: 'mine', source: `NOP\n${source}` })).toMatch(
    /^“mine” is too like the ladder bot duellist\./,
  );
});

it('keeps a duel and its place through a reload, and through Clockwork being switched off', () => {
  const play = atVault();
  play.do('challengeVault', CHAMPION);
  play.do('watchDuel', { match: 5, turn: 17 });
  const again = play.reloaded(WITHOUT).reloaded(WITH);
  expect(clockworkOf(again.game).challenge).toMatchObject({ program: CHAMPION, match: 5, watched: 17 });
  again.do('settleDuel');
  expect(vaultHere(clockworkOf(again.reloaded().game)).open).toBe(true);
});
