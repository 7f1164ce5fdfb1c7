import { bindSchedule, Dice, type EventSink, type Herd, herdOf, type World } from '../../../engine/index.ts';
import { Lore } from '../lore/lore.ts';
import { type DungeonMap, type LevelMap, type Place, placeOf } from '../maps.ts';
import {
  HERO,
  Heap,
  type Hero,
  MONSTER,
  type Monster,
  PARTY,
  PATROL,
  type Party,
  type Patrol,
  type Remains,
} from './components.ts';
import type { TombsEvent } from './events.ts';
import { Atlas, Bestiary, CurrentScene, Dungeons, Fortune, Saga, Town } from './resources.ts';
import type { Battle, Dungeon, Scene } from './schemas.ts';

type ValueOf<R extends { data: { initial: () => unknown } }> = ReturnType<R['data']['initial']>;

export type ScheduleName = 'begin' | 'step' | 'pivot' | 'round' | 'settle';

/** The way in to a world of the Tombs. It holds nothing itself: every property reads the ECS. */
export class Game {
  readonly lore: Lore;
  /** The running dice. For a roll that a reload must not change, see `fixedDice`. */
  readonly dice: Dice;
  readonly heroes: Herd<Hero>;
  readonly monsters: Herd<Monster>;
  readonly parties: Herd<Party>;
  readonly patrols: Herd<Patrol>;
  readonly remains: Herd<Remains>;
  private readonly events: EventSink<TombsEvent>;
  private readonly schedules: Partial<Record<ScheduleName, () => void>> = {};

  constructor(readonly world: World) {
    this.lore = new Lore(world.ruleset);
    this.dice = new Dice(world.resource(Fortune));
    this.heroes = herdOf(world, ...HERO);
    this.monsters = herdOf(world, ...MONSTER);
    this.parties = herdOf(world, ...PARTY);
    this.patrols = herdOf(world, ...PATROL);
    this.remains = herdOf(world, Heap);
    this.events = world.events;
  }

  get saga(): ValueOf<typeof Saga> {
    return this.world.resource(Saga).value;
  }

  get town(): ValueOf<typeof Town> {
    return this.world.resource(Town).value;
  }

  get bestiary(): ValueOf<typeof Bestiary> {
    return this.world.resource(Bestiary).value;
  }

  get dungeons(): Dungeon[] {
    return this.world.resource(Dungeons).value;
  }

  get scene(): Scene {
    return this.world.resource(CurrentScene).value;
  }

  set scene(scene: Scene) {
    this.world.resource(CurrentScene).value = scene;
  }

  get battle(): Battle | undefined {
    return this.scene.mode === 'battle' ? this.scene : undefined;
  }

  /** The party being played. */
  get party(): Party {
    const party = this.parties.byId(this.saga.party);
    if (!party) throw new Error('No game has begun.');
    return party;
  }

  /** In marching order, the fallen too. */
  get members(): Hero[] {
    return this.heroesOf(this.party.members);
  }

  /** These three are for when the party is in a dungeon. */
  get dungeon(): Dungeon {
    const { dungeon: id } = this.party;
    const dungeon = this.dungeons.find((each) => each.id === id);
    if (!dungeon) throw new Error('The party is not in a dungeon.');
    return dungeon;
  }

  get place(): Place {
    return placeOf(this.party.tile);
  }

  get level(): LevelMap {
    return this.mapOf(this.party.dungeon).levels[this.place.depth - 1];
  }

  mapOf(dungeon: number): DungeonMap {
    return this.world.resource(Atlas).value[dungeon];
  }

  /** Typed seeds can give two maps one name, so the later dungeon is numbered. */
  nameOf(dungeon: number): string {
    const { name } = this.mapOf(dungeon);
    const earlier = this.dungeons.filter(({ id }) => id < dungeon && this.mapOf(id).name === name);
    return earlier.length === 0 ? name : `${name} (${earlier.length + 1})`;
  }

  heroesOf(ids: readonly number[]): Hero[] {
    return ids.map((id) => this.heroes.byId(id)).filter((hero) => hero !== undefined);
  }

  /** Dice fixed by the game's seed and by what is being rolled, whatever else is done first. */
  fixedDice(...purpose: readonly (string | number)[]): Dice {
    return Dice.for(this.saga.seed, ...purpose);
  }

  nextSerial(): number {
    return ++this.saga.serial;
  }

  emit(event: TombsEvent): void {
    this.events.emit(event);
  }

  run(name: ScheduleName): void {
    this.schedules[name] ??= bindSchedule(this.world, name);
    this.schedules[name]();
  }
}

/** Ask for it with `world.shared(gameOf)`. */
export function gameOf(world: World): Game {
  return new Game(world);
}
