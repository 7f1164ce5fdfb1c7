import {
  bindSchedule,
  type DeepReadonly,
  Dice,
  type EntityList,
  type EventSink,
  entityListOf,
  type Slot,
  type World,
} from '../../../engine/index.ts';
import { Content } from '../definitions/content.ts';
import type { StatusKind } from '../definitions/statuses.ts';
import { type DungeonMap, type LevelMap, type Place, placeOf } from '../maps/maps.ts';
import {
  type Combatant,
  HERO,
  type Hero,
  MONSTER,
  type Monster,
  PARTY,
  PATROL,
  type Party,
  type Patrol,
  Pile,
  type WithStatusKinds,
} from './components.ts';
import type { TombsEvent } from './events.ts';
import { Bestiary, CampaignProgress, CurrentScene, Dungeons, Maps, Random, Town } from './resources.ts';
import type { Battle, Dungeon, Scene } from './schemas.ts';
import { Action, Blow, Entered, Landing, Round, Step } from './temporary.ts';

type ValueOf<R extends { data: { initial: () => unknown } }> = ReturnType<R['data']['initial']>;

export type ScheduleName = 'begin' | 'step' | 'tile' | 'pivot' | 'round' | 'action' | 'blow' | 'settle';

/** Reads and writes a world of the Tombs. It keeps no state of its own: every property reads the ECS. */
export class Game {
  readonly content: Content;
  /** The running dice. For a roll that a reload must not change, see `fixedDice`. */
  readonly dice: Dice;
  readonly heroes: EntityList<Hero>;
  readonly monsters: EntityList<Monster>;
  readonly parties: EntityList<Party>;
  readonly patrols: EntityList<Patrol>;
  readonly piles: EntityList<Pile>;
  readonly steps: EntityList<Step>;
  readonly entries: EntityList<Step>;
  readonly rounds: EntityList<object>;
  readonly actions: EntityList<Action>;
  readonly blows: EntityList<Blow>;
  readonly landingBlows: EntityList<Blow>;
  /** Nearly every rule reads these two, so they are looked up once. */
  private readonly progressSlot: Slot<ValueOf<typeof CampaignProgress>>;
  private readonly sceneSlot: Slot<Scene>;
  /** The last that `party` found. */
  private played?: Party;
  private readonly events: EventSink<TombsEvent>;
  private readonly schedules: Partial<Record<ScheduleName, () => void>> = {};

  constructor(readonly world: World) {
    this.content = new Content(world.ruleset);
    this.dice = new Dice(world.resource(Random));
    const { statuses } = this.content;
    const withKinds: WithStatusKinds = {
      get statusKinds(): StatusKind[] {
        return (this as Combatant).statuses.map((name) => statuses.get(name));
      },
    };
    this.heroes = entityListOf(world, HERO, withKinds);
    this.monsters = entityListOf(world, MONSTER, withKinds);
    this.parties = entityListOf(world, PARTY);
    this.patrols = entityListOf(world, PATROL);
    this.piles = entityListOf(world, [Pile]);
    this.steps = entityListOf(world, [Step]);
    this.entries = entityListOf(world, [Step, Entered]);
    this.rounds = entityListOf(world, [Round]);
    this.actions = entityListOf(world, [Action]);
    this.blows = entityListOf(world, [Blow]);
    this.landingBlows = entityListOf(world, [Blow, Landing]);
    this.events = world.events;
    this.progressSlot = world.resource(CampaignProgress);
    this.sceneSlot = world.resource(CurrentScene);
  }

  get progress(): ValueOf<typeof CampaignProgress> {
    return this.progressSlot.value;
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
    return this.sceneSlot.value;
  }

  set scene(scene: Scene) {
    this.sceneSlot.value = scene;
  }

  get battle(): Battle | undefined {
    return this.scene.mode === 'battle' ? this.scene : undefined;
  }

  /** The party being played. */
  get party(): Party {
    const id = this.progress.party;
    if (id === 0 || this.played?.id !== id) this.played = this.parties.byId(id);
    if (!this.played) throw new Error('No game has begun.');
    return this.played;
  }

  /** In marching order, the fallen too. */
  get members(): Hero[] {
    return this.heroesOf(this.party.members);
  }

  /** The party's members, and then any monsters. */
  get combatants(): Combatant[] {
    return [...this.members, ...this.monsters.all()];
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
    return this.world.resource(Maps).value[dungeon];
  }

  /** Typed seeds can give two maps one name, so the later dungeon is numbered. */
  nameOf(dungeon: number): string {
    const { name } = this.mapOf(dungeon);
    const earlier = this.dungeons.filter(({ id }) => id < dungeon && this.mapOf(id).name === name);
    return earlier.length === 0 ? name : `${name} (${earlier.length + 1})`;
  }

  combatant(id: number): Combatant {
    const combatant = this.monsters.byId(id) ?? this.heroes.byId(id);
    if (!combatant) throw new Error(`No hero or monster has the id ${id}.`);
    return combatant;
  }

  heroesOf(ids: readonly number[]): Hero[] {
    return ids.map((id) => this.heroes.byId(id)).filter((hero) => hero !== undefined);
  }

  /** Dice fixed by the game's seed and by what is being rolled, whatever else is done first. */
  fixedDice(...purpose: readonly (string | number)[]): Dice {
    return Dice.for(this.progress.seed, ...purpose);
  }

  nextSerial(): number {
    return ++this.progress.serial;
  }

  emit(event: TombsEvent): void {
    this.events.emit(event);
  }

  run(name: ScheduleName): void {
    this.schedules[name] ??= bindSchedule(this.world, name);
    this.schedules[name]();
  }
}

type Lists = 'heroes' | 'monsters' | 'parties' | 'patrols' | 'piles';
type Resources = 'progress' | 'town' | 'bestiary' | 'dungeons' | 'scene' | 'battle';
type Lookups = 'party' | 'members' | 'combatants' | 'dungeon' | 'combatant' | 'heroesOf';

/** A `Game` with no way to change it, for queries and views. It is only a type: the object is the same. */
export interface ReadonlyGame
  extends DeepReadonly<Pick<Game, Resources | Lookups> & { [L in Lists]: Pick<Game[L], 'all' | 'byId'> }>,
    Readonly<Pick<Game, 'content' | 'place' | 'level' | 'mapOf' | 'nameOf' | 'fixedDice'>> {
  readonly world: Pick<World, 'ruleset'>;
}

/** Ask for it with `world.shared(gameOf)`. */
export function gameOf(world: World): Game {
  return new Game(world);
}
