// What a mod sees of the Tombs. This is public: what is here has to keep working.
import * as v from 'valibot';
import {
  checked,
  copierFor,
  idOf,
  type ModData,
  modDataOf,
  type Owner,
  type Parts,
  partsFor,
  randomOf,
  type World,
  wholeNumber,
} from '../../engine/index.ts';
import { FACINGS, type Facing, type ModContact, unreadContacts, unreadEvents } from '../../grid/index.ts';
import { applyEffects } from '../rules/battle/effects.ts';
import { beginBattle } from '../rules/battle/encounters.ts';
import { livingMonsters, summon } from '../rules/battle/monsters.ts';
import type { Status } from '../rules/definitions/basics.ts';
import type { Band } from '../rules/definitions/monsters.ts';
import type { Effect } from '../rules/definitions/powers.ts';
import { isPlainWay } from '../rules/dungeon/passages.ts';
import { loot, MOST_GOLD, newBelonging, stow, takeOut } from '../rules/heroes/belongings.ts';
import { whoIs } from '../rules/heroes/condition.ts';
import { earnExperience } from '../rules/heroes/growth.ts';
import { type Place, SIZE } from '../rules/maps/maps.ts';
import { bearerOf } from '../rules/prompts/outcomes.ts';
import { SCHEDULES } from '../rules/schedules.ts';
import { refusalOf } from '../rules/state/command.ts';
import { type Combatant, isHero } from '../rules/state/components.ts';
import type { TombsEvent } from '../rules/state/events.ts';
import { type Game, gameOf } from '../rules/state/game.ts';
import { endIfDecided } from '../rules/systems/round/verdict-system.ts';
import { wipeSystem } from '../rules/systems/round/wipe-system.ts';
import { TOMBS_COMPONENTS } from './components.ts';
import { bands as someBands } from './content/monsters.ts';
import { sideEffects } from './content/powers.ts';
import { giveOrder, type ModOrder } from './orders.ts';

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
type Targets = Owner | readonly Owner[];

export type ModTombsEvent = TombsEvent | { readonly type: 'rested' };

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
  /** What has happened in this command since the running system last ran. */
  readonly events: readonly ModTombsEvent[];
  /** The same, for what bodies have run into. */
  readonly contacts: readonly ModContact[];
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
  /** Begins a battle, if the party is exploring and no blow is being dealt. Returns whether it did. */
  fight(bands: readonly Band[]): boolean;
  /** Brings more monsters into the battle, as far as there is room. */
  summon(bands: readonly Band[]): void;
  /** Tells a hero or a monster what to do with their next turn. Returns why they cannot, if they cannot. */
  order(who: Owner, order: ModOrder): string | undefined;
  /** Ends the battle as soon as the action in hand is over. A win pays for the monsters that were slain. */
  endBattle(result: 'won' | 'retreated'): void;
  /** Whether a step from a tile of the party's level would meet no wall, and no door that is more than plain. */
  isOpen(x: number, y: number, facing: Facing): boolean;
  /** Takes this many tiles from the torch's reach of 4, until the next step. Call it in the `upkeep` phase. */
  dim(tiles: number): void;
  /** From 0 to `bound` - 1, by the game's dice. Never use the language's own: a reload must not reroll. */
  random(bound: number): number;
}

/** The modding guide says when each runs. */
export type TombsPhase =
  | ('begin' | 'conclude' | 'town')
  | ('steer' | 'move' | 'collide' | 'arrive' | 'enter' | 'feature' | 'encounter' | 'upkeep')
  | ('orders' | 'initiative' | 'act' | 'choose' | 'attempt' | 'aftermath' | 'afflict' | 'reckon' | 'judge')
  | ('aim' | 'roll' | 'modify' | 'apply' | 'react');

export type TombsKit = Parts<TombsGame, TombsPhase> & { readonly components: typeof TOMBS_COMPONENTS };

const RESULT = v.picklist(['won', 'retreated']);
const FACING = v.picklist(FACINGS);

const copyFighter = copierFor(['hp', 'alive', 'statuses'], 'Use game.affect.');

function fighterOf(game: Game, combatant: Combatant): ModFighter {
  const { id, level, hp, maxHp, life, statuses } = combatant;
  const kind = isHero(combatant) ? combatant.heroClass : combatant.kind;
  return copyFighter({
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

  /** The systems that would see to a last death may have had their turn already. In mid-action, they are still to come. */
  function settle(): void {
    if (game.actions.all().length + game.blows.all().length > 0) return;
    world.shared(wipeSystem.setup)();
    endIfDecided(game);
  }

  return {
    ...world.shared(modDataOf),
    get events(): ModTombsEvent[] {
      return unreadEvents(world);
    },
    get contacts(): ModContact[] {
      return unreadContacts(world);
    },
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
      const chosen = game.combatants.filter(({ id }) => ids.includes(id));
      applyEffects(game, chosen, { cause: String(cause), effects: checked('effects', sideEffects, effects) });
      settle();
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
    fight(bands): boolean {
      checked('bands', someBands, bands);
      // Whatever deals a blow, such as a trapped chest, has more to do once it has landed.
      if (game.scene.mode !== 'exploring' || game.blows.all().length > 0 || bands.length === 0) return false;
      beginBattle(game, bands, { from: 'wandering' });
      return true;
    },
    summon(bands): void {
      for (const band of checked('bands', someBands, bands)) if (game.battle) summon(game, band);
    },
    order: (who, order) => refusalOf(() => giveOrder(game, idOf(who), order)),
    endBattle(result): void {
      checked('The result', RESULT, result);
      if (!game.battle) return;
      Object.assign(game.battle, result === 'won' ? { isWon: true } : { retreating: true });
      settle();
    },
    isOpen(x, y, facing): boolean {
      const from = { x: wholeNumber('x', x, 0, SIZE - 1), y: wholeNumber('y', y, 0, SIZE - 1) };
      return (
        isBelow() && isPlainWay(game.level, from, FACINGS.indexOf(checked('The facing', FACING, facing)))
      );
    },
    dim(tiles): void {
      game.party.gloom = Math.max(game.party.gloom, wholeNumber('The tiles', tiles, 0, 4));
    },
    random: randomOf(game.dice),
  };
}

/** `town` runs only there, a blow can be dealt anywhere, and the rest run only below ground. */
function runsNow(world: World, phase: string): boolean {
  const game = world.shared(gameOf);
  if (phase === 'town') return game.scene.mode === 'town';
  return SCHEDULES.blow.includes(phase) || game.party.dungeon !== 0;
}

export const tombsKit: TombsKit = {
  ...partsFor(tombsGameOf, {
    game: 'tombs',
    when: runsNow,
    after: (world) => world.shared(gameOf).run('settle'),
  }),
  components: TOMBS_COMPONENTS,
};
