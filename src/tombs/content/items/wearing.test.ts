import { expect, test } from 'vitest';
import { bonusOf, clamp, STATS } from '../../rules/definitions/basics.ts';
import { accuracyOf, armourOf, attackPowerOf, cunningOf, statOf } from '../../rules/heroes/stats.ts';
import { firstThat, only } from '../../testing/scenes.ts';
import { BUILT_IN_CLASSES as classes } from '../classes.ts';
import { damage, inflict, power } from '../effects.ts';
import { arena, expectPower, expectWithin, HP, STOLID, sum } from '../testing/trial.ts';
import { BUILT_IN_ITEMS as items } from './index.ts';

const ATTACK = { do: 'attack', target: 1 };
/** Not a fighter, if another will do: a kill would earn a further blow. */
const heroClassFor = ({ classes = ['lord'] }) => classes.find((name) => name !== 'fighter') ?? 'fighter';

function camped(play, type, fields) {
  play.do('makeCamp');
  play.do(type, fields);
  play.do('breakCamp');
}

function putOn({ play, hero }, { name }) {
  const fields = { hero: hero.id, uid: play.grant(hero, name) };
  camped(play, 'equip', fields);
  return fields;
}

function wearing(item, options = {}) {
  const scene = arena({ heroClass: heroClassFor(item), ...options });
  return { ...scene, fields: putOn(scene, item) };
}

function expectDisplaces(item, other) {
  const scene = arena({ heroClass: heroClassFor(item) });
  scene.play.grant(scene.hero, other, { worn: true });
  putOn(scene, item);
  expect(scene.hero.items.map(({ worn }) => worn)).toEqual([false, true]);
}

/** A measure of a hero, before the item is put on and after. */
function measured(item, measure) {
  const scene = arena({ heroClass: heroClassFor(item) });
  const before = measure(scene.game, scene.hero);
  putOn(scene, item);
  return [before, measure(scene.game, scene.hero)];
}

function expectRise(item, measure, amount) {
  const [before, after] = measured(item, measure);
  expect(after - before).toBe(amount);
}

/** A round of attacks, in the open, in which a blow lands. */
function striking(item, family = 'growth') {
  return firstThat((seed) => {
    const { play, hero, game } = wearing(item, { seed, foe: { ...STOLID, family } });
    const [foe] = play.meet(['foe']);
    hero.hidden = 0;
    const events = play.round({ 0: ATTACK });
    const hits = only('struck', events);
    return hits.length > 0 && { game, hero, foe, events, hits };
  });
}

function expectBlows(item, family = item.bane === 'growth' ? 'beast' : 'growth') {
  const { roll = '1d2', multiplier = 1, damage: direct = 0, elements = {}, stats, bane } = item;
  const { game, hero, foe, events, hits } = striking(item, family);
  const base = attackPowerOf(game, hero) + bonusOf(hero.stats.strength + (stats?.strength ?? 0));
  const times = multiplier * (bane === family ? 1.5 : 1);
  const due = hits.map(({ sum: { roll: rolled } }) => {
    expectWithin(rolled, roll);
    return Math.max(1, Math.floor((base + rolled) * times + 1e-9) + direct) + sum(Object.values(elements));
  });
  const besides = only('harmed', events).filter(({ target }) => !target.hero);
  expect(HP - foe.hp).toBe(sum(due) + sum(besides.map(({ amount }) => amount)));
}

/** The wearer and a friend, after a monster has done this to everyone. */
function suffering(item, effect) {
  const ability = { type: 'power', chance: 100, verb: 'breathes', power: power('foes', effect) };
  const { play, hero, game } = wearing(item, { foe: { ...STOLID, abilities: [ability] } });
  play.meet(['foe']);
  return { hero, friend: game.members[1], events: play.round({ 0: ATTACK, 1: ATTACK }) };
}

/** One for each property that does something. */
const CHECKS = {
  slot: (item) => expectDisplaces(item, items.find(({ slot, cursed }) => slot === item.slot && !cursed).name),
  classes(item) {
    const { play, hero } = arena();
    const fields = { hero: hero.id, uid: play.grant(hero, item.name) };
    play.do('makeCamp');
    const admitted = classes.filter(({ name }) => {
      hero.heroClass = name;
      return !play.refusal('equip', fields);
    });
    expect(new Set(admitted.map(({ name }) => name))).toEqual(new Set(item.classes));
  },
  cursed(item) {
    const { play, fields } = wearing(item);
    play.do('makeCamp');
    for (const type of ['unequip', 'discard']) expect(play.refusal(type, fields)).toMatch(/curse holds/);
  },
  twoHanded: (item) => expectDisplaces(item, 'small-shield'),
  range(item) {
    const { play, hero } = wearing(item);
    camped(play, 'reorder', { hero: hero.id, to: 5 });
    play.meet(['foe', 'foe', 'foe']);
    const reaches = (target) => !play.refusal('order', { hero: hero.id, order: { do: 'attack', target } });
    hero.hidden = 0;
    expect([reaches(1), reaches(3)]).toEqual([true, item.range === 'missile']);
  },

  armour: (item) => expectRise(item, armourOf, item.armour),
  accuracy(item) {
    const trained = (game, hero) => accuracyOf(game, hero) - bonusOf(statOf(game, hero, 'agility'));
    expectRise(item, trained, item.accuracy);
  },
  stats(item) {
    for (const stat of STATS)
      expectRise(item, (game, hero) => statOf(game, hero, stat), item.stats[stat] ?? 0);
  },
  cunning(item) {
    const [before, after] = measured(item, (game, hero) => ({
      odds: cunningOf(game, hero, 1),
      agility: bonusOf(statOf(game, hero, 'agility')),
    }));
    expect(after.odds).toBe(clamp(before.odds + item.cunning + 3 * (after.agility - before.agility), 5, 95));
  },

  roll: expectBlows,
  multiplier: expectBlows,
  damage: expectBlows,
  elements: expectBlows,
  bane: (item) => expectBlows(item, item.bane),
  swings(item) {
    const { hits, events } = striking(item);
    expect(hits.length + only('missed', events).length).toBe(Math.max(1, 1 + item.swings));
  },
  onHit: (item) =>
    expectPower(power('foe', ...item.onHit), {
      heroClass: heroClassFor(item),
      mayMiss: true,
      prepare(scene) {
        putOn(scene, item);
        scene.hero.haste = -(item.swings ?? 0);
        return { deed: () => scene.play.round({ 0: ATTACK }) };
      },
    }),

  potency(item) {
    const [bare, worn] = [arena({ heroClass: heroClassFor(item) }), wearing(item)].map(
      ({ play, hero, game }) => {
        Object.assign(hero, { spells: ['dialma'] }).slots.priest.fill(1);
        play.do('cast', { hero: hero.id, spell: 'dialma', target: game.members[1].id });
        return game.members[1].hp - HP;
      },
    );
    expect(worn).toBe(Math.floor(bare * (1 + item.potency / 100)));
  },
  regenerates(item) {
    const { play, hero } = wearing(item);
    play.walk(4);
    expect(hero.hp).toBe(HP + item.regenerates);
    play.meet(['foe']);
    play.round();
    expect(hero.hp).toBe(HP + 2 * item.regenerates);
  },
  factors(item) {
    for (const [element, factor] of Object.entries(item.factors)) {
      const { hero, friend } = suffering(item, damage('20', element));
      expect([HP - hero.hp + (item.regenerates ?? 0), HP - friend.hp]).toEqual([20 * factor, 20]);
    }
  },
  immune(item) {
    for (const status of item.immune) {
      const { hero, friend, events } = suffering(item, inflict(status, 100));
      const afflicted = only('afflicted', events).map(({ target }) => target.id);
      expect([hero.statuses, afflicted.includes(hero.id), afflicted.includes(friend.id)]).toEqual([
        [],
        false,
        true,
      ]);
    }
  },
};

/** Using an item has tests of its own. */
const INERT = ['name', 'title', 'vague', 'description', 'price', 'depth', 'soldFrom', 'artefact', 'use'];

test.each(items.filter(({ slot }) => slot))('$name does what its data says while it is worn', (item) => {
  const properties = Object.keys(item).filter((key) => !INERT.includes(key) && item[key] !== undefined);
  expect(properties.filter((key) => !(key in CHECKS))).toEqual([]);
  for (const check of new Set(properties.map((key) => CHECKS[key]))) check(item);
});
