import { expect, it, vi } from 'vitest';
import { Ruleset } from '../../../engine/index.ts';
import { beginBattle } from '../../rules/battle/encounters.ts';
import { Campaign } from '../../rules/campaign.ts';
import { item, monster, rulesetWith, spell, story } from '../../testing/content.ts';
import { below, Play } from '../../testing/scenes.ts';
import { removalLines } from './removal-lines.ts';

vi.mock('../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

const plain = rulesetWith();
const content = {
  monsters: [monster('toad'), monster('toad-lord', { boss: { escort: [], greeting: '', ending: '' } })],
  items: [item('toad-whistle')],
  spells: [spell('croak', 'foe', [], { title: 'Pond Song' })],
  events: [story('toad-king', [])],
};
const modded = new Ruleset([
  ...plain.plugins,
  { id: 'toads', version: '1', isMod: true, requires: ['tombs'], content },
]);

function dropped({ campaign }) {
  const reduced = Campaign.resumeWithoutMods(plain, campaign.snapshot());
  return { play: new Play(reduced.campaign), lines: removalLines(reduced.removals) };
}

it('names each thing that goes, and where it was', () => {
  const play = below().reloaded(modded);
  const { game } = play;
  const [first] = game.members;
  play.grant(first, 'toad-whistle');
  game.town.bankItems.push({ ...first.items.at(-1), uid: 999 });
  first.spells.push('croak');
  first.slots.priest[0] = 1;
  Object.assign(game.dungeon, { boss: 'toad-lord', stories: { 3: 'toad-king' } });
  game.town.quests = [{ ...game.town.quests[0], kind: 'hunt', monster: 'toad', taken: true }];
  play.meet([['toad', 2]]);

  const after = dropped(play);
  const dungeon = game.nameOf(game.dungeon.id);
  expect(after.lines).toEqual([
    'The battle in progress ends, with no reward.',
    `Items: 2 × Toad Whistle (${first.name}, the Bank).`,
    `Spells: Pond Song (${first.name}).`,
    'Monsters in the battle: 2 × Toad.',
    `Guardians and bosses, whose places the game's own take: Toad Lord (${dungeon}).`,
    `Events: Toad King (${dungeon}).`,
    'Quests to hunt: Toad (taken).',
    'Bestiary entries: Toad.',
  ]);
  const left = after.play.game;
  expect([after.play.mode, left.dungeon.boss, left.members[0].slots.priest[0]]).toEqual([
    'exploring',
    'king',
    0,
  ]);
});

it("a battle goes on against the game's own monsters, and stolen gold comes back", () => {
  const before = below().reloaded(modded);
  before.meet(['toad', 'rat'])[0].loot = 30;
  const { play } = dropped(before);
  expect([play.game.battle.groups, play.game.party.gold]).toMatchObject([[{ id: 1, monster: 'rat' }], 30]);
  expect(play.finish()).toContainEqual(expect.objectContaining({ type: 'battleEnded', result: 'won' }));
});

it("a mod's boss takes its battle with it, so its escort cannot win the dungeon", () => {
  const before = below().reloaded(modded);
  const bands = ['toad-lord', 'rat'].map((name) => ({ monster: name, count: 1 }));
  beginBattle(before.game, bands, { from: 'boss', tile: 0 });
  const { play } = dropped(before);
  expect([play.mode, play.game.dungeon.conquered]).toEqual(['exploring', false]);
});
