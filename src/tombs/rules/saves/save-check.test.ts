import { describe, expect, it } from 'vitest';
import { SnapshotError } from '../../../engine/index.ts';
import { monster, rulesetWith } from '../../testing/content.ts';
import { below } from '../../testing/scenes.ts';
import { Campaign } from '../campaign.ts';

const set = (part, fields) => (game) => Object.assign(part(game), fields);
const party = (fields) => set((game) => game.party, fields);
const dungeon = (fields) => set((game) => game.dungeon, fields);
const quest = (fields) => set((game) => game.town.quests[0], fields);
const battle = (fields) => set((game) => game.battle, fields);
const foe = (fields) => set((game) => game.monsters.all()[0], fields);
const scene = (value) => set((game) => game, { scene: value });
const asking = (prompt) => scene({ mode: 'event', prompt });
const chest = (fields) => ({ key: '', richness: 1, verdict: 'unexamined', ...fields });

function expectRefused(spoil, groups) {
  const play = below({ content: { monsters: [monster('modded')] } });
  if (groups) play.meet(groups);
  const resume = () => Campaign.resume(rulesetWith(), play.campaign.snapshot());
  play.game.town.quests[0].monster = 'rat';
  expect(resume).not.toThrow();
  spoil(play.game);
  expect(resume).toThrow(SnapshotError);
}

describe('resuming refuses', () => {
  it.each([
    ['a hero in two places', ({ party }) => party.carried.push(party.members[0])],
    ['a hero twice, and one who is missing', ({ party }) => party.carried.push(party.members[0], 999)],
    ['a dungeon that is missing', party({ dungeon: 999 })],
    ['a party under the last level', party({ tile: 9000 })],
    ['a party below with nobody standing', party({ members: [] })],
    ['a party below before the game has begun', scene({ mode: 'title' })],
    ['an unknown boss', dungeon({ boss: 'modded' })],
    ['a boss that is a plain monster', dungeon({ boss: 'rat' })],
    ['a guardian that is a plain monster', dungeon({ guardians: { 3: 'rat' } })],
    ['a tier below the first', dungeon({ tier: 0 })],
    ['a map with levels missing', dungeon({ seen: [] })],
    ['a map with a level cut short', dungeon({ seen: new Array(9).fill('1') })],
    ['an unknown quarry', quest({ monster: 'modded' })],
    ['a quest in no dungeon', quest({ dungeon: 0 })],
    ['a quest on no level', quest({ depth: 10 })],
    ['an unknown friend', asking({ kind: 'parley', bands: [{ monster: 'modded', count: 1 }] })],
    ['a meeting with nobody', asking({ kind: 'parley', bands: [] })],
    ['a meeting with a band of none', asking({ kind: 'parley', bands: [{ monster: 'rat', count: 0 }] })],
    ['a challenge from nobody', asking({ kind: 'challenge' })],
    ['a story that is not there', asking({ kind: 'story', tile: 5 })],
    ['an unknown trophy', asking({ kind: 'chest', chest: chest({ trophy: 'modded' }) })],
    [
      'an unknown trophy to come',
      asking({ kind: 'ending', title: '', text: '', chest: chest({ trophy: 'modded' }) }),
    ],
    ['a bottomless chest', asking({ kind: 'chest', chest: chest({ richness: 1e12 }) })],
  ])('%s', (_, spoil) => expectRefused(spoil));

  it.each([
    ['nobody left to fight', foe({ life: 'dead' })],
    ['a monster in no group', foe({ group: 7 })],
    ['a monster of no level', foe({ level: 0 })],
    ['a group of unknown monsters', battle({ groups: [{ id: 1, monster: 'modded', known: true }] })],
    ['no guardian to dethrone', battle({ source: { from: 'guardian' } })],
    ['no battle', scene({ mode: 'exploring' })],
  ])('a battlefield with %s', (_, spoil) => expectRefused(spoil, ['dummy']));
});
