import type { Dice } from '../../../engine/index.ts';
import { bonusOf, clamp } from '../definitions/basics.ts';
import { wanderersAt } from '../definitions/content.ts';
import type { Band } from '../definitions/monsters.ts';
import { BOONS } from '../definitions/powers.ts';
import { standing } from '../heroes/condition.ts';
import { classOf, statOf } from '../heroes/stats.ts';
import type { Game } from '../state/game.ts';
import type { Battle } from '../state/schemas.ts';
import { MAX_GROUP_SIZE, MAX_GROUPS, newGroup, spawnMonster } from './monsters.ts';

const SURPRISE = 12;
const AMBUSH = 45;
const FIRST_BUDGET = 3;
const BUDGET_PER_LEVEL = 0.4;
/** This much of a budget, unspent, buys a further group. */
const LEFT_OVER = 2;

/** Spends a budget on monsters, each of which costs its weight. It grows from about three to about six with depth. */
export function drawBands(
  game: Game,
  dice: Dice,
  options: { readonly leader?: string; readonly hard?: boolean } = {},
): Band[] {
  const { depth } = game.place;
  const share = options.hard ? dice.between(140, 170) : dice.between(60, 130);
  let budget = ((FIRST_BUDGET + BUDGET_PER_LEVEL * (depth - 1)) * share) / 100;
  const groups = dice.between(options.hard ? 2 : 1, Math.min(MAX_GROUPS, 1 + Math.ceil(depth / 2)));
  const bands: Band[] = [];
  while (bands.length < MAX_GROUPS) {
    const affordable = wanderersAt(game, depth).filter(({ weight }) => weight <= budget);
    const leader =
      bands.length === 0 ? (options.leader ?? dice.pick(wanderersAt(game, depth)).name) : undefined;
    if (!leader && (affordable.length === 0 || (bands.length >= groups && budget < LEFT_OVER))) break;
    const kind = leader ? game.content.monsters.get(leader) : dice.pick(affordable);
    const portion = budget / Math.max(1, groups - bands.length);
    const count = clamp(Math.round(portion / kind.weight), 1, Math.min(kind.pack, MAX_GROUP_SIZE));
    budget -= count * kind.weight;
    bands.push({ monster: kind.name, count });
  }
  return bands;
}

/** An encounter by chance, which may be friendly. */
export function meetWanderers(game: Game): void {
  const bands = drawBands(game, game.dice);
  game.party.danger = 0;
  if (game.dice.chance(game.content.monsters.get(bands[0].monster).friendly ?? 0)) {
    game.scene = { mode: 'event', prompt: { kind: 'parley', bands } };
  } else {
    beginBattle(game, bands, { from: 'wandering' }, rollSurprise(game, bands));
  }
}

/** A nimble party surprises more often, and is surprised less. */
export function rollSurprise(game: Game, [{ monster }]: readonly Band[]): Battle['surprised'] {
  const edge = Math.max(...standing(game).map((hero) => bonusOf(statOf(game, hero, 'agility'))));
  const rolled = game.dice.below(100);
  if (rolled < SURPRISE + edge) return 'foes';
  const threat = game.content.monsters.get(monster).ambushes ? AMBUSH : SURPRISE;
  return !game.party.auras.vigilance && rolled >= 100 - threat + edge ? 'party' : null;
}

export function beginBattle(
  game: Game,
  bands: readonly Band[],
  source: Battle['source'],
  surprised: Battle['surprised'] = null,
): void {
  const groups = bands.slice(0, MAX_GROUPS).map(({ monster, count }, index) => {
    const group = newGroup(game, index + 1, monster);
    for (let i = 0; i < Math.min(count, MAX_GROUP_SIZE); i++) spawnMonster(game, group);
    return group;
  });
  game.scene = {
    mode: 'battle',
    round: 1,
    surprised,
    source,
    groups,
    experience: 0,
    gold: 0,
    retreating: false,
  };
  game.party.danger = 0;
  game.progress.battles++;
  for (const hero of standing(game)) {
    hero.battles++;
    if (surprised !== 'party' && classOf(game, hero).lurks) hero.hidden = 1;
  }
  game.emit({ type: 'battleBegan', surprised });
}

/** Clears away all that lasts only for a battle. */
export function clearBattlefield(game: Game): void {
  for (const monster of game.monsters.all()) game.world.despawn(monster.entity);
  for (const hero of game.members) {
    Object.assign(hero, { hidden: 0, spent: 0, order: null, initiative: null });
    for (const boon of BOONS) hero[boon] = 0;
    // Repeating never carries a spell or a potion over into another battle.
    hero.lastOrder = null;
    hero.statuses = hero.statusKinds.filter(({ lasts }) => lasts !== 'battle').map(({ name }) => name);
  }
}
