// Takes the content of mods that are off out of a restored game. A mod's traps and places are in no save.
import { type ModRecord, titleIn } from '../../../engine/index.ts';
import { clearBattlefield } from '../battle/encounters.ts';
import { livingMonsters } from '../battle/monsters.ts';
import { SCHOOLS } from '../definitions/basics.ts';
import { CLASSES, ITEMS, MONSTERS, RACES, SPELLS, STATUSES, STORIES } from '../definitions/content.ts';
import { appointKeepers } from '../dungeon/keepers.ts';
import { addGold, canWear } from '../heroes/belongings.ts';
import { fullSlots } from '../heroes/magic.ts';
import { RICHNESS } from '../prompts/challenges.ts';
import { isHero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import type { Battle, Belonging, Dungeon, Prompt } from '../state/schemas.ts';

/** One thing that has gone. `title` is that of the mod's entry, and `where` is a hero, a dungeon or a place in town. */
export interface Removal {
  readonly kind:
    | 'item'
    | 'spell'
    | 'event'
    | 'keeper'
    | 'patrol'
    | 'quest'
    | 'bestiary'
    | 'foe'
    | 'status'
    | 'class'
    | 'race';
  readonly title: string;
  readonly where?: string;
}

export interface Removals {
  /** Those whose content has gone. */
  readonly mods: readonly ModRecord[];
  readonly things: readonly Removal[];
  /** The battle or the event that could not go on, if one could not. */
  readonly ended?: 'battle' | 'event';
}

export function removeMissingContent(game: Game, mods: readonly ModRecord[]): Removals {
  const remover = new Remover(game, mods);
  const { scene } = game;
  // First, since all the rest asks what a hero is.
  remover.fromCombatants();
  if (scene.mode === 'battle') remover.fromBattle(scene);
  if (scene.mode === 'event') remover.fromPrompt(scene.prompt);
  remover.fromHeroes();
  remover.fromTown();
  remover.fromFloors();
  for (const dungeon of game.dungeons) remover.fromDungeon(dungeon);
  return {
    mods: mods.filter((mod) => remover.owners.has(mod)),
    things: remover.things,
    ended: game.scene === scene ? undefined : (scene.mode as Removals['ended']),
  };
}

const CONTENT_KINDS: Partial<Record<Removal['kind'], string>> = {
  item: ITEMS,
  spell: SPELLS,
  event: STORIES,
  status: STATUSES,
  class: CLASSES,
  race: RACES,
};

class Remover {
  readonly owners = new Set<ModRecord>();
  readonly things: Removal[] = [];

  constructor(
    private readonly game: Game,
    private readonly mods: readonly ModRecord[],
  ) {}

  /** A hero whose class or race has gone takes the first that there is, and keeps their stats, HP and spells. */
  fromCombatants(): void {
    const { heroes, monsters, town, content } = this.game;
    for (const each of [...heroes.all(), ...monsters.all()])
      each.statuses = each.statuses.filter(
        (status) => !this.goes('status', status, isHero(each) ? each.name : undefined),
      );
    for (const monster of monsters.all()) monster.order = null;
    for (const person of [...heroes.all(), ...town.hall]) {
      if (this.goes('race', person.race, person.name)) person.race = content.races.all[0].name;
      if (this.goes('class', person.heroClass, person.name)) person.heroClass = content.classes.all[0].name;
    }
  }

  fromBattle(battle: Battle): void {
    const { game } = this;
    const groups = battle.groups.filter(({ monster }) => !this.ownerOf(MONSTERS, monster));
    if (groups.length === battle.groups.length) return;
    const isLeaderless = battle.source.from in RICHNESS && groups[0] !== battle.groups[0];
    for (const monster of game.monsters.all()) {
      const group = groups.findIndex(({ id }) => id === monster.group);
      // Groups are numbered from 1 with no gap, since reinforcements take the next number.
      if (group >= 0) monster.group = group + 1;
      else {
        if (monster.life === 'alive' && this.goes('foe', monster.kind)) addGold(game.party, monster.loot);
        game.world.despawn(monster.entity);
      }
    }
    battle.groups = groups.map((group, index) => ({ ...group, id: index + 1 }));
    for (const hero of game.members) Object.assign(hero, { order: null, lastOrder: null });
    if (!isLeaderless && livingMonsters(game).length > 0) return;
    clearBattlefield(game);
    game.scene = { mode: 'exploring' };
  }

  fromPrompt(prompt: Prompt): void {
    const { game } = this;
    const chest = 'chest' in prompt ? prompt.chest : undefined;
    if (chest && this.goes('item', chest.trophy, 'a chest')) delete chest.trophy;
    const isOver =
      (prompt.kind === 'story' && this.ownerOf(STORIES, game.dungeon.stories[prompt.tile])) ||
      (prompt.kind === 'parley' && prompt.bands.some(({ monster }) => this.ownerOf(MONSTERS, monster)));
    if (isOver) game.scene = { mode: 'exploring' };
  }

  fromHeroes(): void {
    for (const hero of this.game.heroes.all()) {
      const before = this.things.length;
      const hasNewClass = this.things.some(({ kind, where }) => kind === 'class' && where === hero.name);
      hero.items = this.keptOf(hero.items, hero.name);
      hero.spells = hero.spells.filter((spell) => !this.goes('spell', spell, hero.name));
      if (this.things.length === before && !hasNewClass) continue;
      for (const each of hero.items)
        each.worn &&= canWear(this.game, hero, this.game.content.items.get(each.item));
      Object.assign(hero, { order: null, lastOrder: null });
      // A spell from an earlier class takes its slot with it.
      for (const school of SCHOOLS) {
        const full = fullSlots(this.game, hero, school);
        hero.slots[school] = hero.slots[school].map((left, level) => Math.min(left, full[level]));
      }
    }
  }

  fromTown(): void {
    const { town, bestiary } = this.game;
    town.bankItems = this.keptOf(town.bankItems, 'the Bank');
    town.templeItems = this.keptOf(town.templeItems, 'the Temple');
    town.quests = town.quests.filter(
      ({ monster, taken }) => !this.goes('quest', monster, taken ? 'taken' : 'on the board'),
    );
    for (const name of Object.keys(bestiary)) if (this.goes('bestiary', name)) delete bestiary[name];
  }

  fromFloors(): void {
    const { game } = this;
    for (const { entity, kind } of game.patrols.all())
      if (this.goes('patrol', kind)) game.world.despawn(entity);
    for (const pile of game.piles.all()) {
      const { length } = pile.items;
      pile.items = this.keptOf(pile.items, game.nameOf(pile.dungeon));
      if (length > 0 && pile.items.length + pile.bodies.length + pile.gold === 0)
        game.world.despawn(pile.entity);
    }
  }

  fromDungeon(dungeon: Dungeon): void {
    const { id, stories, guardians = {} } = dungeon;
    const where = this.game.nameOf(id);
    for (const [tile, name] of Object.entries(stories))
      if (this.goes('event', name, where)) delete stories[tile];
    const others = appointKeepers(this.game, this.game.mapOf(id));
    if (this.goes('keeper', dungeon.boss, where)) dungeon.boss = others.boss;
    for (const [depth, name] of Object.entries(guardians)) {
      if (!this.goes('keeper', name, where)) continue;
      const other = others.guardians?.[depth];
      if (other) guardians[depth] = other;
      else delete guardians[depth];
    }
  }

  private keptOf(items: readonly Belonging[], where: string): Belonging[] {
    return items.filter(({ item }) => !this.goes('item', item, where));
  }

  /** Whether an entry is missing. If it is, this notes that it has gone. */
  private goes(kind: Removal['kind'], name: string | undefined, where?: string): boolean {
    const contentKind = CONTENT_KINDS[kind] ?? MONSTERS;
    const owner = name !== undefined && this.ownerOf(contentKind, name);
    if (!owner) return false;
    this.things.push({ kind, title: titleIn(owner, contentKind, name), where });
    return true;
  }

  /** The mod that had an entry which is now missing. One that no mod had is damage, and is left for the check. */
  private ownerOf(contentKind: string, name: string): ModRecord | undefined {
    const owner = this.mods.find(({ content }) => content[contentKind]?.includes(name));
    if (!owner || this.game.world.ruleset.content(contentKind).some((entry) => entry.name === name))
      return undefined;
    this.owners.add(owner);
    return owner;
  }
}
