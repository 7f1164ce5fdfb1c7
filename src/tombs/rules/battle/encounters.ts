import type { Dice } from '../../../engine/index.ts';
import { standing } from '../heroes/condition.ts';
import { statOf } from '../heroes/prowess.ts';
import { bonusOf, PASSING_STATUSES } from '../lore/basics.ts';
import type { Band, MonsterKind } from '../lore/monsters.ts';
import type { Game } from '../state/game.ts';
import type { Battle } from '../state/schemas.ts';
import { entryFor, MAX_GROUP_SIZE, MAX_GROUPS, spawnMonster } from './foes.ts';

const SURPRISE = 12;

export function wanderersAt({ lore }: Game, depth: number): MonsterKind[] {
  return lore.monsters.all.filter(({ boss, depths }) => !boss && depths[0] <= depth && depth <= depths[1]);
}

/** Spends a budget for the depth on monsters, each of which costs its level. */
export function drawBands(
  game: Game,
  dice: Dice,
  options: { readonly leader?: string; readonly hard?: boolean } = {},
): Band[] {
  const { depth } = game.place;
  let budget = 1 + depth * (options.hard ? dice.between(5, 7) : dice.between(2, 5));
  const most = Math.min(MAX_GROUPS, 1 + Math.ceil(depth / 2));
  const bands: Band[] = [];
  while (bands.length < most) {
    const affordable = wanderersAt(game, depth).filter(({ level }) => bands.length === 0 || level <= budget);
    if (affordable.length === 0) break;
    const kind =
      bands.length === 0 && options.leader ? game.lore.monsters.get(options.leader) : dice.pick(affordable);
    const limit = Math.max(1, Math.min(kind.pack, MAX_GROUP_SIZE, Math.floor(budget / kind.level)));
    const count = dice.between(Math.ceil(limit / 2), limit);
    budget -= count * kind.level;
    bands.push({ monster: kind.name, count });
  }
  return bands;
}

/** An encounter by chance, which may be friendly. */
export function meetWanderers(game: Game): void {
  const bands = drawBands(game, game.dice);
  game.party.danger = 0;
  if (game.dice.chance(game.lore.monsters.get(bands[0].monster).friendly ?? 0)) {
    game.scene = { mode: 'event', prompt: { kind: 'parley', bands } };
  } else {
    beginBattle(game, bands, { from: 'wandering' }, rollSurprise(game));
  }
}

/** A nimble party surprises more often, and is surprised less. */
export function rollSurprise(game: Game): Battle['surprised'] {
  const edge = Math.max(...standing(game).map((hero) => bonusOf(statOf(game, hero, 'agility'))));
  const rolled = game.dice.below(100);
  if (rolled < SURPRISE + edge) return 'foes';
  return rolled >= 100 - SURPRISE + edge ? 'party' : null;
}

export function beginBattle(
  game: Game,
  bands: readonly Band[],
  source: Battle['source'],
  surprised: Battle['surprised'] = null,
): void {
  const groups = bands.slice(0, MAX_GROUPS).map(({ monster, count }, index) => {
    const entry = entryFor(game, monster);
    entry.met++;
    entry.known ||=
      game.party.auras.insight !== undefined || game.lore.monsters.get(monster).boss !== undefined;
    const group = { id: index + 1, monster, known: entry.known };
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
  game.saga.battles++;
  for (const hero of standing(game)) hero.battles++;
  game.emit({ type: 'battleBegan', surprised });
}

/** Clears away all that lasts only for a battle. */
export function clearBattlefield(game: Game): void {
  for (const monster of game.monsters.all()) game.world.despawn(monster.entity);
  for (const hero of game.members) {
    Object.assign(hero, { armour: 0, accuracy: 0, might: 0, hidden: 0, order: null });
    // Repeating never carries a spell or a potion over into another battle.
    hero.lastOrder = null;
    hero.statuses = hero.statuses.filter((status) => !PASSING_STATUSES.includes(status));
  }
}
