import { describe, expect, it } from 'vitest';
import { item, monster, spell } from '../../testing/content.ts';
import { at } from '../../testing/corridor.ts';
import { below, firstThat, inTown, only, typesOf } from '../../testing/scenes.ts';
import { lightOf } from '../dungeon/automap.ts';
import { chartOf } from '../dungeon/visibility.ts';
import { whereaboutsOf } from '../heroes/condition.ts';
import { experienceFor } from '../heroes/growth.ts';
import { armourOf } from '../heroes/stats.ts';
import { applyEffects } from './effects.ts';

/** The last in the line knows one more spell, and `cast` casts it, in battle or out. */
function knowing(target, effect, { foe = {}, ...options } = {}) {
  const content = { spells: [spell('test', target, [effect])], monsters: [monster('foe', foe)] };
  const play = below({ ...options, content });
  const caster = play.game.members[5];
  caster.spells.push('test');
  caster.slots.priest[0] = 9;
  const fields = (aim) => ({ hero: caster.id, spell: 'test', target: aim });
  const cast = (aim = 1) =>
    play.mode === 'battle' ? play.round({ 5: { do: 'cast', ...fields(aim) } }) : play.do('cast', fields(aim));
  return {
    play,
    cast,
    caster,
    hero: play.game.members[0],
    refusal: (aim) => play.refusal('cast', fields(aim)),
  };
}

describe('on monsters', () => {
  it.each([
    ['foe', 15],
    ['group', 30],
    ['foes', 45],
  ])('damage reaches the %s, by its element', (target, total) => {
    const effect = { type: 'damage', roll: '10', element: 'cold' };
    const { play, cast, refusal } = knowing(target, effect, { foe: { factors: { cold: 1.5 } } });
    expect(refusal(1)).toMatch(/no use outside a battle/);
    const foes = play.meet([['foe', 2], 'foe']);
    cast();
    expect(foes.reduce((sum, { hp }) => sum + 1000 - hp, 0)).toBe(total);
  });

  it.each([
    ['sleep', { type: 'inflict', status: 'asleep' }, {}, 'afflicted'],
    ['sleep on the immune', { type: 'inflict', status: 'asleep' }, { immune: ['asleep'] }, 'resisted'],
    ['stoning', { type: 'inflict', status: 'stoned' }, {}, 'died'],
    ['stoning a boss', { type: 'inflict', status: 'stoned' }, { boss: { escort: [] } }, 'resisted'],
    ['slaying', { type: 'slay' }, {}, 'died'],
    ['slaying a boss', { type: 'slay' }, { boss: { escort: [] } }, 'resisted'],
    ['dispelling the undead', { type: 'slay', only: 'undead' }, { family: 'undead' }, 'died'],
    ['dispelling the living', { type: 'slay', only: 'undead' }, {}, 'resisted'],
  ])('%s', (_, effect, foe, result) => {
    const { play, cast } = knowing('foe', { ...effect, chance: 100 }, { foe });
    play.meet(['foe']);
    expect(typesOf(cast())).toContain(result);
  });

  it('a sleeper does not strike', () => {
    const play = below();
    play.meet(['brute'])[0].statuses.push('asleep');
    expect(typesOf(play.round()).filter((type) => ['struck', 'missed'].includes(type))).toEqual([]);
  });
});

describe('on heroes', () => {
  it('healing stops at full HP, and is not wasted on the whole or the dead', () => {
    const { play, cast, hero, refusal } = knowing('ally', { type: 'heal', roll: '30' });
    hero.hp = 50;
    expect([cast(hero.id), cast(hero.id)].map((events) => events.at(-1).hp)).toEqual([80, 100]);
    expect(refusal(hero.id)).toMatch(/no good/);
    play.slay([hero]);
    expect(refusal(hero.id)).toMatch(/no good/);
  });

  it('a cure lifts only what it names', () => {
    const { cast, hero } = knowing('ally', { type: 'cure', statuses: ['stoned'] });
    hero.statuses = ['poisoned', 'stoned'];
    cast(hero.id);
    expect(hero.statuses).toEqual(['poisoned']);
  });

  it('boons stack up to a limit, and a small one never cuts down a great one', () => {
    const { play, cast, hero, caster } = knowing('party', { type: 'boon', boon: 'might', amount: 6 });
    play.meet(['dummy']);
    hero.might = 15;
    cast();
    cast();
    expect([caster.might, hero.might]).toEqual([10, 15]);
  });

  it('a boon is told as what it changed, and not at all at its limit', () => {
    const { play, cast, hero, caster } = knowing('party', { type: 'boon', boon: 'might', amount: 6 });
    play.meet(['dummy']);
    [caster.might, hero.might] = [7, 10];
    const told = only('booned', cast());
    const amountsOf = ({ id }) => told.filter(({ target }) => target.id === id).map(({ amount }) => amount);
    expect([amountsOf(caster), amountsOf(hero)]).toEqual([[3], []]);
  });

  it("a drain takes one level and that level's experience, and kills at level 1", () => {
    const { game } = below();
    const [veteran, novice] = game.members;
    Object.assign(veteran, { level: 4, experience: experienceFor(game, veteran, 4) + 50 });
    applyEffects(game, [veteran, novice], { cause: 'a wight', effects: [{ type: 'drain', chance: 100 }] });
    expect([veteran.level, veteran.maxHp, veteran.hp, novice.life]).toEqual([3, 75, 75, 'dead']);
    expect(veteran.experience).toBe(experienceFor(game, veteran, 3) + 50);
  });

  it('a lesser revival gives 1 HP, and does nothing for ashes', () => {
    const { hero, refusal } = firstThat((seed) => {
      const scene = knowing('ally', { type: 'revive' }, { seed });
      scene.play.slay([scene.hero]);
      return scene.cast(scene.hero.id).at(-1).result === 'alive' && scene;
    });
    expect(hero.hp).toBe(1);
    Object.assign(hero, { hp: 0, life: 'ashes' });
    expect(refusal(hero.id)).toMatch(/no good/);
  });

  it('a greater one can fail on ashes, and they are gone from the party', () => {
    const { game } = firstThat((seed) => {
      const { play, cast, hero } = knowing('ally', { type: 'revive', ashes: true, whole: true }, { seed });
      Object.assign(hero, { hp: 0, life: 'ashes' });
      return cast(hero.id).at(-1).result === 'gone' && play;
    });
    expect([game.party.members.length, game.town.hall.length, game.town.templeItems.length]).toEqual([
      5, 1, 1,
    ]);
  });

  it('one who dies in town goes to the Temple', () => {
    const power = { target: 'self', effects: [{ type: 'damage', roll: '500' }] };
    const play = inTown({ content: { items: [item('hemlock', { use: { power, uses: 1 } })] } });
    const [hero] = play.game.members;
    play.do('use', { hero: hero.id, uid: play.grant(hero, 'hemlock') });
    expect(whereaboutsOf(play.game, hero)).toBe('temple');
  });
});

describe('on the party', () => {
  const aura = (name, options) => knowing('self', { type: 'aura', aura: name, steps: 2 }, options);

  it.each([
    ['light', ({ play }) => lightOf(play.game)],
    ['shield', ({ play, hero }) => armourOf(play.game, hero)],
  ])('%s lasts for its steps', (name, measure) => {
    const scene = aura(name);
    const plain = measure(scene);
    scene.cast();
    scene.play.walk();
    expect(measure(scene)).toBeGreaterThan(plain);
    expect(scene.play.walk().at(-1)).toEqual({ type: 'aura', aura: name, lit: false });
    expect(measure(scene)).toBe(plain);
  });

  it('levitation passes over a pit, stealth halves danger, and insight names monsters', () => {
    const [floating, sneaking, seeing] = ['levitation', 'stealth', 'insight'].map((name) => {
      const { play, cast } = aura(name, { features: name === 'levitation' ? [{ kind: 'pit', x: 1 }] : [] });
      cast();
      return { play, events: play.walk() };
    });
    expect(typesOf(floating.events)).toEqual(['stepped']);
    expect([sneaking.play.game.party.danger, seeing.play.game.party.danger]).toEqual([1, 2]);
    seeing.play.meet(['dummy']);
    expect(seeing.play.game.battle.groups[0].known).toBe(true);
  });

  it('revealing maps tiles, hazards and secret doors within its radius', () => {
    const layout = { features: [{ kind: 'pit', x: 6 }], doors: [{ x: 2, secret: true }] };
    const { play, cast } = knowing('self', { type: 'reveal', radius: 6 }, layout);
    cast();
    const chart = chartOf(play.game, 1);
    expect([chart.face(at(2), 0), chart.prop(at(6))]).toEqual(['secret', 'pit']);
    expect([chart.isSeen(at(6)), chart.isSeen(at(7))]).toEqual([true, false]);
  });

  it('recall goes to town, where it is no use', () => {
    const { play, cast, refusal } = knowing('self', { type: 'recall' });
    expect(typesOf(cast())).toEqual(['cast', 'returned']);
    expect([play.mode, refusal()]).toEqual(['town', 'That is no use in town.']);
  });
});

describe('the means', () => {
  const HEAL = { type: 'heal', roll: '1' };

  it('a spell spends one slot of its own level and school, and no other will do', () => {
    const { cast, caster, hero, refusal } = knowing('ally', HEAL);
    hero.hp = 1;
    caster.slots = { mage: new Array(9).fill(2), priest: [1, 2, 0, 0, 0, 0, 0, 0, 0] };
    cast(hero.id);
    expect([caster.slots.mage.join(''), caster.slots.priest.join('')]).toEqual(['222222222', '020000000']);
    expect(refusal(hero.id)).toMatch(/no level 1 slot/);
  });

  it.each([
    ['silenced', '', /silenced/],
    ['asleep', '', /no state/],
    ['poisoned', '2', /No spell works/],
  ])('one who is %s, in zone "%s", cannot cast', (status, zones, reason) => {
    const { caster, hero, refusal } = knowing('ally', HEAL, { zones });
    hero.hp = 1;
    caster.statuses = [status];
    expect(refusal(hero.id)).toMatch(reason);
  });

  it('an item works in anti-magic, once identified, until it is used up', () => {
    const play = below({
      zones: '2',
      content: { items: [item('wand', { use: { power: 'mend', uses: 2 } })] },
    });
    const [hero] = play.game.members;
    const wand = (state) => ({ hero: hero.id, target: hero.id, uid: play.grant(hero, 'wand', state) });
    const [known, unknown] = [wand(), wand({ known: false })];
    hero.hp = 1;
    expect(only('used', [...play.do('use', known), ...play.do('use', known)])).toHaveLength(2);
    expect([hero.hp, play.refusal('use', known)]).toEqual([7, 'That item is not there.']);
    expect(play.refusal('use', unknown)).toMatch(/identified/);
  });
});
