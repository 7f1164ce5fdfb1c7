import type { ContentKind, Ruleset } from '../../../engine/index.ts';
import type { HeroClass, Race } from './classes.ts';
import type { Item } from './items.ts';
import type { MonsterKind } from './monsters.ts';
import type { Spell, Trap } from './powers.ts';
import type { StatusKind } from './statuses.ts';
import type { Story, Tale } from './stories.ts';
import type { TownPlace } from './town-places.ts';

/** The content kinds under which a plugin adds to the Tombs. */
export const RACES: ContentKind<Race> = 'races';
export const CLASSES: ContentKind<HeroClass> = 'classes';
export const STATUSES: ContentKind<StatusKind> = 'statuses';
export const MONSTERS: ContentKind<MonsterKind> = 'monsters';
export const ITEMS: ContentKind<Item> = 'items';
export const SPELLS: ContentKind<Spell> = 'spells';
export const TRAPS: ContentKind<Trap> = 'traps';
export const STORIES: ContentKind<Story> = 'events';
export const TALES: ContentKind<Tale> = 'tales';
const TOWN_PLACES: ContentKind<TownPlace> = 'places';

/** Content that a save names, but that no loaded plugin has. */
export class UnknownContentError extends Error {
  constructor(
    readonly kind: string,
    readonly entry: string,
  ) {
    super(`"${entry}" is not among the ${kind}.`);
  }
}

/** One kind of content, by name. */
export class Catalogue<T extends { readonly name: string }> {
  readonly all: readonly T[];
  private readonly byName: ReadonlyMap<string, T>;

  constructor(
    ruleset: Ruleset,
    private readonly kind: ContentKind<T>,
  ) {
    this.all = ruleset.content(kind);
    this.byName = new Map(this.all.map((entry) => [entry.name, entry]));
  }

  find(name: string): T | undefined {
    return this.byName.get(name);
  }

  get(name: string): T {
    const entry = this.byName.get(name);
    if (!entry) throw new UnknownContentError(this.kind, name);
    return entry;
  }
}

/** All the content of a ruleset. */
export class Content {
  readonly races: Catalogue<Race>;
  readonly classes: Catalogue<HeroClass>;
  readonly statuses: Catalogue<StatusKind>;
  readonly monsters: Catalogue<MonsterKind>;
  readonly items: Catalogue<Item>;
  readonly spells: Catalogue<Spell>;
  readonly traps: Catalogue<Trap>;
  readonly stories: Catalogue<Story>;
  readonly tales: Catalogue<Tale>;
  readonly townPlaces: Catalogue<TownPlace>;

  constructor(ruleset: Ruleset) {
    this.races = new Catalogue(ruleset, RACES);
    this.classes = new Catalogue(ruleset, CLASSES);
    this.statuses = new Catalogue(ruleset, STATUSES);
    this.monsters = new Catalogue(ruleset, MONSTERS);
    this.items = new Catalogue(ruleset, ITEMS);
    this.spells = new Catalogue(ruleset, SPELLS);
    this.traps = new Catalogue(ruleset, TRAPS);
    this.stories = new Catalogue(ruleset, STORIES);
    this.tales = new Catalogue(ruleset, TALES);
    this.townPlaces = new Catalogue(ruleset, TOWN_PLACES);
  }
}

export function wanderersAt({ content }: { readonly content: Content }, depth: number): MonsterKind[] {
  return content.monsters.all.filter(({ boss, depths }) => !boss && depths[0] <= depth && depth <= depths[1]);
}
