import { canAct } from '../heroes/condition.ts';
import type { Hero, Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { type Blow, Landing } from '../state/temporary.ts';

/** Blows that set each other off for ever can come only of a mod. */
const MOST_NESTED = 30;

/** Sends a blow through the `blow` schedule. All damage is dealt this way. */
export function dealBlow(game: Game, values: Partial<Blow>): void {
  const { world, blows } = game;
  const waiting = blows.all();
  if (waiting.length === MOST_NESTED) throw new Error('Blows keep setting each other off.');
  const outer = waiting.at(-1);
  if (outer) world.remove(outer.entity, Landing);
  game.landingBlows.during(values, () => game.run('blow'));
  if (outer) world.add(outer.entity, Landing);
}

/** One blow of a hero's weapon, at `force` times the attack power. */
export function strike(game: Game, hero: Hero, monster: Monster, force: number = 1): void {
  if (canAct(hero) && monster.life === 'alive')
    dealBlow(game, { kind: 'weapon', attacker: hero.id, target: monster.id, force });
}
