import { expect, it, vi } from 'vitest';
import { tombsRuleset } from '../../../plugin.ts';
import { beginBattle } from '../../../rules/battle/encounters.ts';
import { Campaign } from '../../../rules/campaign.ts';
import { wanderersAt } from '../../../rules/definitions/content.ts';
import { suits } from '../../../rules/definitions/powers.ts';
import { narrate } from '../../narration.ts';
import { factsAgainst } from './monster-reports.ts';
import { aimedOrderText, battleSpellsOf } from './orders.ts';
import { kindOfSpell, kindsAmong, ofKind, SPELL_KINDS } from './spell-kinds.ts';

vi.mock('../../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

function below() {
  const campaign = new Campaign(tombsRuleset());
  campaign.send({ type: 'newGame', seed: 'orders', hardcore: false });
  campaign.send({ type: 'recruitParty' });
  campaign.send({ type: 'enter', dungeon: campaign.game.dungeons[0].id });
  return campaign.game;
}

const spells = below().content.spells.all.filter((spell) => suits(spell, 'battle'));
const named = (name) => spells.find(({ english }) => english === name);

it('sorts each spell into one kind, and sifts only a long list', () => {
  const samples = ['Little Fire', 'Death', 'Sleep', 'Heal All', 'Iron Skin'].map(named);
  expect(samples.map(kindOfSpell)).toEqual(['Harm', 'Harm', 'Hinder', 'Heal', 'Aid']);
  expect(SPELL_KINDS.slice(1).flatMap((kind) => ofKind(spells, kind))).toHaveLength(spells.length);
  expect([kindsAmong(samples), kindsAmong(spells)]).toEqual([[], SPELL_KINDS]);
  expect(kindsAmong(ofKind(spells, 'Harm'))).toEqual(['All', 'Harm']);
});

it('lists the spells that can be cast before those that cannot', () => {
  const game = below();
  const mage = game.members[5];
  mage.spells = ['Little Fire', 'Big Fire', 'Tempest'].map((name) => named(name).name);
  mage.slots.mage[named('Big Fire').level - 1] = 1;
  expect(battleSpellsOf(game, mage).map(({ english }) => english)).toEqual([
    'Big Fire',
    'Little Fire',
    'Tempest',
  ]);
});

it('tells of a target only what is learnt, and bears on the spell', () => {
  const game = below();
  const { name } = wanderersAt(game, 1)[0];
  beginBattle(game, [{ monster: name, count: 1 }], { from: 'wandering' });
  const against = (spell) => factsAgainst(game, game.battle.groups[0], named(spell));
  expect(against('Little Fire')).toBeUndefined();
  game.battle.groups[0].known = true;
  game.bestiary[name].learnt = ['is weak to fire', 'breathes cold', 'cannot be put to sleep'];
  expect(['Little Fire', 'Frost', 'Sleep'].map(against)).toEqual([
    'Weak to fire',
    undefined,
    'Cannot be put to sleep',
  ]);
});

it('names the target of an order, where there was a choice', () => {
  const game = below();
  const [leader, , , , , mage] = game.members;
  const { name, vague } = wanderersAt(game, 1)[0];
  const bands = [1, 2].map((count) => ({ monster: name, count }));
  beginBattle(game, bands, { from: 'wandering' });
  const [first, second] = game.battle.groups;
  second.known = false;
  const textOf = (order) => aimedOrderText(game, Object.assign(mage, { order }));
  expect(textOf({ do: 'attack', target: second.id })).toBe(`Attack: 2 ${vague[1]}`);
  expect(textOf({ do: 'cast', spell: named('Iron Skin').name, target: leader.id })).toBe(
    `Iron Skin: ${leader.name}`,
  );
  expect([textOf({ do: 'defend' }), textOf(null)]).toEqual(['Defend', undefined]);
  game.battle.groups = [first];
  expect(textOf({ do: 'attack', target: first.id })).toBe('Attack');
});

it('gives no article to a pair of things', () => {
  const event = { type: 'looted', gold: 0, left: 0, items: ['Unknown gloves', 'Unknown ring'] };
  expect(narrate(below(), event)).toBe('You find unknown gloves and an unknown ring.');
});
