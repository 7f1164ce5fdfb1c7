import { best, canAct, frontRow, standing, whoIs } from '../heroes/condition.ts';
import { armourOf, heroFactor } from '../heroes/prowess.ts';
import { roll } from '../lore/basics.ts';
import type { Ability, Attack } from '../lore/monsters.ts';
import type { Power } from '../lore/powers.ts';
import type { Combatant, Hero, Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { isMagicDead } from './casting.ts';
import { damageOf, hitOdds } from './damage.ts';
import { applyEffects } from './effects.ts';
import {
  extraLevels,
  groupsOf,
  isNear,
  kindOf,
  learn,
  MAX_GROUP_SIZE,
  monstersIn,
  spawnMonster,
} from './foes.ts';
import { wound } from './harm.ts';

const DEFENCE = 4;
const HELP_COMES = 60;
/** Help stops coming once a battle has had this many monsters in it. */
const MOST_MONSTERS = 60;

export function takeMonsterTurn(game: Game, monster: Monster): void {
  const { abilities = [], attacks, reach } = kindOf(game, monster);
  const ability = abilities.find((each) => isApt(game, monster, each) && game.dice.chance(each.chance));
  if (ability) useAbility(game, monster, ability);
  else if (reach || isNear(game, monster.group)) for (const attack of attacks) strike(game, monster, attack);
}

function isApt(game: Game, monster: Monster, ability: Ability): boolean {
  if (ability.type === 'flee') return monster.hp * 2 <= monster.maxHp;
  if (ability.type === 'call') return monstersIn(game, monster.group).length < MAX_GROUP_SIZE;
  const { effects } = ability.type === 'spell' ? game.lore.spells.get(ability.spell) : ability.power;
  return effects[0]?.type !== 'heal' || allies(game).some(({ hp, maxHp }) => hp < maxHp);
}

function useAbility(game: Game, monster: Monster, ability: Ability): void {
  const by = whoIs(game, monster);
  if (ability.type === 'flee') {
    // It leaves the battle, and is worth nothing.
    monster.life = 'dead';
    learn(game, monster, 'flees when hurt');
    game.emit({ type: 'fled', by });
  } else if (ability.type === 'call') {
    const came = game.monsters.all().length < MOST_MONSTERS && game.dice.chance(HELP_COMES);
    if (came) spawnMonster(game, { id: monster.group, monster: monster.kind, known: true });
    learn(game, monster, 'calls for help');
    game.emit({ type: 'called', by, came });
  } else if (ability.type === 'power') {
    learn(game, monster, ability.verb);
    game.emit({ type: 'unleashed', by, verb: ability.verb });
    unleash(game, monster, ability.power);
  } else if (isMagicDead(game) || monster.statuses.includes('silenced')) {
    game.emit({ type: 'faltered', by, why: isMagicDead(game) ? 'antiMagic' : 'silenced' });
  } else {
    learn(game, monster, `casts {${ability.spell}}`);
    game.emit({ type: 'cast', by, spell: ability.spell });
    unleash(game, monster, game.lore.spells.get(ability.spell));
  }
}

function allies(game: Game): Monster[] {
  return groupsOf(game).flatMap(({ id }) => monstersIn(game, id));
}

function unleash(game: Game, monster: Monster, { target, effects }: Power): void {
  const targets: Record<Power['target'], () => Combatant[]> = {
    self: () => [monster],
    ally: () => [best(allies(game), ({ hp, maxHp }) => maxHp - hp)],
    party: () => monstersIn(game, monster.group),
    foe: () => [game.dice.pick(inSight(standing(game)))],
    group: () => frontRow(game),
    foes: () => game.members,
  };
  applyEffects(game, targets[target](), {
    cause: monster,
    effects,
    scale: 1 + extraLevels(game, monster) / 10,
  });
}

/** Hiding is no help when everyone does it. */
function inSight(heroes: readonly Hero[]): readonly Hero[] {
  const seen = heroes.filter(({ hidden }) => !hidden);
  return seen.length > 0 ? seen : heroes;
}

function strike(
  game: Game,
  monster: Monster,
  { verb, roll: notation, elements, effects = [] }: Attack,
): void {
  const { dice } = game;
  const exposed = kindOf(game, monster).reach ? standing(game) : frontRow(game);
  if (exposed.length === 0) return;
  const hero = dice.pick(inSight(exposed));
  const [by, target] = [whoIs(game, monster), whoIs(game, hero)];

  const armour = armourOf(game, hero) + (hero.order?.do === 'defend' ? DEFENCE : 0);
  const accuracy = monster.level + 2 + monster.accuracy - (monster.statuses.includes('afraid') ? DEFENCE : 0);
  if (canAct(hero) && !dice.chance(hitOdds(accuracy, armour))) {
    game.emit({ type: 'missed', by, target });
    return;
  }
  const sum = damageOf({
    base: extraLevels(game, monster),
    roll: roll(dice, notation),
    strength: 10,
    modifiers: [{ elements, damage: monster.might }],
    factorFor: (element) => heroFactor(game, hero, element),
  });
  wound(game, hero, sum.total, monster, (hp) => game.emit({ type: 'struck', by, target, verb, sum, hp }));
  applyEffects(game, [hero], { cause: monster, effects });
}
