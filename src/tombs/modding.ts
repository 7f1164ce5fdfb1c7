// What a mod sees of the Tombs. This is public: what is here has to keep working.
import {
  checked,
  idOf,
  type ModData,
  modDataOf,
  type Parts,
  partsFor,
  randomOf,
  type World,
  wholeNumber,
} from '../engine/index.ts';
import { bands as someBands } from './mod-content/monsters.ts';
import { sideEffects } from './mod-content/powers.ts';
import { applyEffects } from './rules/battle/effects.ts';
import { beginBattle } from './rules/battle/encounters.ts';
import { livingMonsters } from './rules/battle/monsters.ts';
import type { Status } from './rules/definitions/basics.ts';
import type { Band } from './rules/definitions/monsters.ts';
import type { Effect } from './rules/definitions/powers.ts';
import { loot, MOST_GOLD, newBelonging, stow, takeOut } from './rules/heroes/belongings.ts';
import { whoIs } from './rules/heroes/condition.ts';
import { earnExperience } from './rules/heroes/growth.ts';
import type { Place } from './rules/maps/maps.ts';
import { bearerOf } from './rules/prompts/outcomes.ts';
import { type Combatant, isHero } from './rules/state/components.ts';
import { type Game, gameOf } from './rules/state/game.ts';
import { verdictSystem } from './rules/systems/verdict-system.ts';
import { wipeSystem } from './rules/systems/wipe-system.ts';

export type { Band, Effect };

/** A hero or a monster, as they were when asked for. To change one, use `affect`. */
export interface ModFighter {
  readonly id: number;
  readonly name: string;
  /** A hero's class, or a monster's `name` as content. */
  readonly kind: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly alive: boolean;
  readonly statuses: readonly Status[];
}

/** One hero or monster, or a list of them. */
type Targets = { readonly id: number } | readonly { readonly id: number }[];

const idsOf = (targets: Targets): number[] => [targets].flat().map(idOf);

export interface TombsGame extends ModData {
  readonly mode: 'title' | 'town' | 'exploring' | 'camp' | 'event' | 'battle';
  /** Missing in town. */
  readonly position: Place | undefined;
  /** In marching order. */
  readonly party: readonly ModFighter[];
  /** Those still in the battle. */
  readonly monsters: readonly ModFighter[];
  /** The party's purse. */
  gold: number;
  /** Writes a line in the log. */
  say(text: string): void;
  /** `cause` finishes "They fell to…", should anyone die of it. */
  affect(targets: Targets, effects: readonly Effect[], cause?: string): void;
  /** Each of the heroes gets it all. */
  reward(heroes: Targets, experience: number): void;
  /** How many of an item the party carries. */
  count(item: string): number;
  /** What does not fit in the packs is left on the floor, or in town at the Temple. */
  give(item: string): void;
  /** Returns whether there was one to take. */
  take(item: string): boolean;
  /** Begins a battle, if the party is exploring. */
  fight(bands: readonly Band[]): void;
  /** Takes this many tiles from the torch's reach of 4, until the next step. Call it in the `upkeep` phase. */
  dim(tiles: number): void;
  /** From 0 to `bound` - 1, by the game's dice. Never use the language's own: a reload must not reroll. */
  random(bound: number): number;
}

/**
 * `begin` runs as a party leaves town. `steer` to `upkeep` are a step, and the rest are a round of battle.
 * `reckon` also follows every command below ground.
 */
export type TombsPhase =
  'begin' | 'steer' | 'move' | 'collide' | 'arrive' | 'upkeep' | 'act' | 'afflict' | 'reckon' | 'judge';

export type TombsKit = Parts<TombsGame, TombsPhase>;

function fighterOf(game: Game, combatant: Combatant): ModFighter {
  const { id, level, hp, maxHp, life, statuses } = combatant;
  const kind = isHero(combatant) ? combatant.heroClass : combatant.kind;
  return Object.freeze({
    id,
    name: whoIs(game, combatant).name,
    kind,
    level,
    hp,
    maxHp,
    alive: life === 'alive',
    statuses: [...statuses],
  });
}

export function tombsGameOf(world: World): TombsGame {
  const game = world.shared(gameOf);
  const isBelow = (): boolean => game.party.dungeon !== 0;
  return {
    ...world.shared(modDataOf),
    get mode(): TombsGame['mode'] {
      return game.scene.mode;
    },
    get position(): Place | undefined {
      return isBelow() ? game.place : undefined;
    },
    get party(): ModFighter[] {
      return game.members.map((hero) => fighterOf(game, hero));
    },
    get monsters(): ModFighter[] {
      return livingMonsters(game).map((monster) => fighterOf(game, monster));
    },
    get gold(): number {
      return game.party.gold;
    },
    set gold(gold: number) {
      game.party.gold = wholeNumber('The gold', Math.min(gold, MOST_GOLD), 0, MOST_GOLD);
    },
    say: (text) => game.emit({ type: 'told', text: String(text) }),
    affect(targets, effects, cause = 'misadventure'): void {
      const ids = idsOf(targets);
      const chosen = [...game.members, ...game.monsters.all()].filter(({ id }) => ids.includes(id));
      applyEffects(game, chosen, { cause: String(cause), effects: checked('effects', sideEffects, effects) });
      // The systems that would see to a last death may have had their turn already.
      world.shared(wipeSystem.setup)();
      if (game.battle && livingMonsters(game).length === 0) world.shared(verdictSystem.setup)();
    },
    reward(heroes, experience): void {
      for (const hero of game.heroesOf(idsOf(heroes)))
        earnExperience(hero, wholeNumber('The experience', experience, 0, 10 ** 9));
    },
    count: (name) => game.members.flatMap(({ items }) => items).filter(({ item }) => item === name).length,
    give(name): void {
      const gift = [newBelonging(game, game.content.items.get(name).name, true)];
      if (isBelow()) loot(game, 0, gift);
      else game.town.templeItems.push(...stow(game, gift));
    },
    take(name): boolean {
      const items = bearerOf(game, name)?.items ?? [];
      const belonging = items.find(({ item }) => item === name);
      return belonging !== undefined && takeOut(items, belonging) !== undefined;
    },
    fight(bands): void {
      checked('bands', someBands, bands);
      if (game.scene.mode === 'exploring' && bands.length > 0)
        beginBattle(game, bands, { from: 'wandering' });
    },
    dim(tiles): void {
      game.party.gloom = Math.max(game.party.gloom, wholeNumber('The tiles', tiles, 0, 4));
    },
    random: randomOf(game.dice),
  };
}

export const tombsKit: TombsKit = partsFor(tombsGameOf, {
  game: 'tombs',
  when: (world) => world.shared(gameOf).party.dungeon !== 0,
  after: (world) => world.shared(gameOf).run('settle'),
});
