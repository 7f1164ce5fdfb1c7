// Whether a restored world can be played. The schemas check each part's shape, and this checks what the parts name.
import { AbsentModError, type ModRecord, SnapshotError } from '../../../engine/index.ts';
import { livingMonsters } from '../battle/monsters.ts';
import { UnknownContentError } from '../definitions/content.ts';
import { standing } from '../heroes/condition.ts';
import { DEPTHS, placeOf } from '../maps/maps.ts';
import { isTileSet } from '../maps/tile-sets.ts';
import { keeperHere, RICHNESS } from '../prompts/challenges.ts';
import type { Game } from '../state/game.ts';
import type { Battle, Dungeon, Prompt } from '../state/schemas.ts';
import { MAX_TIER } from '../town/new-dungeons.ts';

/** Throws a `SnapshotError` for a world in which some command could fail. */
export function checkSave(game: Game, mods: readonly ModRecord[] = []): void {
  try {
    lookUpContent(game);
    if (!fitsTogether(game) || !canGoOnFromScene(game))
      throw new SnapshotError('The saved world is damaged: its parts do not fit together.');
  } catch (error) {
    if (!(error instanceof UnknownContentError)) throw error;
    const { kind, entry } = error;
    const owner = mods.find(({ content }) => content[kind]?.includes(entry));
    if (!owner) throw new SnapshotError(`The save needs content that is not loaded: ${error.message}`);
    const isOn = game.world.ruleset.mods.some(({ id }) => id === owner.id);
    const advice = isOn ? 'The version that is on does not have it.' : 'Switch it on under Mods.';
    throw new AbsentModError(
      `The save needs the mod "${owner.id}", version ${owner.version}: its "${entry}" is in use. ${advice}`,
    );
  }
}

function lookUpContent(game: Game): void {
  const { content, town, dungeons, scene } = game;
  const heroes = game.heroes.all();
  for (const { race, heroClass } of [...heroes, ...town.hall])
    void [content.races.get(race), content.classes.get(heroClass)];
  for (const { statuses } of [...heroes, ...game.monsters.all()])
    for (const status of statuses) content.statuses.get(status);
  for (const { order } of game.monsters.all()) if (order?.do === 'cast') content.spells.get(order.spell);
  for (const spell of heroes.flatMap(({ spells }) => spells)) content.spells.get(spell);
  const carried = [...heroes, ...game.piles.all()].flatMap(({ items }) => items);
  for (const { item } of [...carried, ...town.bankItems, ...town.templeItems]) content.items.get(item);
  for (const { kind } of [...game.monsters.all(), ...game.patrols.all()]) content.monsters.get(kind);

  const prompt = scene.mode === 'event' ? scene.prompt : undefined;
  const met = prompt?.kind === 'parley' ? prompt.bands : (game.battle?.groups ?? []);
  for (const { monster } of [...met, ...town.quests])
    if (monster !== undefined) content.monsters.get(monster);
  if (prompt && 'chest' in prompt && prompt.chest?.trophy !== undefined)
    content.items.get(prompt.chest.trophy);

  for (const { tale, stories } of dungeons) {
    if (tale !== undefined) content.tales.get(tale);
    for (const story of Object.values(stories)) content.stories.get(story);
  }
}

const isDepth = (depth: number): boolean => depth >= 1 && depth <= DEPTHS;

function isWhole(
  game: Game,
  { id, tier, seen, trodden, chests, deepest, boss, guardians = {} }: Dungeon,
): boolean {
  return (
    game.mapOf(id) !== undefined &&
    tier >= 1 &&
    tier <= MAX_TIER &&
    deepest <= DEPTHS &&
    [seen, trodden, chests].every(({ length }) => length === DEPTHS) &&
    [...seen, ...trodden].every(isTileSet) &&
    [boss, ...Object.values(guardians)].every((keeper) => game.content.monsters.get(keeper).boss)
  );
}

function fitsTogether(game: Game): boolean {
  const [parties, remains] = [game.parties.all(), game.piles.all()];
  const isDungeon = (id: number): boolean => game.dungeons.some((dungeon) => dungeon.id === id);
  const below = [...parties.filter(({ dungeon }) => dungeon !== 0), ...remains];
  const listed = [
    ...parties.flatMap(({ members, carried }) => [...members, ...carried]),
    ...remains.flatMap(({ bodies }) => bodies),
  ];
  return (
    game.parties.byId(game.progress.party) !== undefined &&
    game.dungeons.length > 0 &&
    game.dungeons.every((dungeon) => isWhole(game, dungeon)) &&
    below.every(({ dungeon, tile }) => isDungeon(dungeon) && isDepth(placeOf(tile).depth)) &&
    game.town.quests.every(({ dungeon, depth }) => isDungeon(dungeon) && isDepth(depth)) &&
    game.heroesOf([...new Set(listed)]).length === listed.length
  );
}

function canGoOnFromScene(game: Game): boolean {
  const { scene, party } = game;
  if (scene.mode !== 'battle' && game.monsters.all().length > 0) return false;
  if (party.dungeon === 0) return scene.mode === 'town';
  if (scene.mode === 'town' || scene.mode === 'title' || standing(game).length === 0) return false;
  if (scene.mode === 'battle') return canBeFought(game, scene);
  return scene.mode !== 'event' || canBeAsked(game, scene.prompt);
}

function canBeFought(game: Game, { groups, source: { from } }: Battle): boolean {
  return (
    livingMonsters(game).length > 0 &&
    game.monsters.all().every(({ level, group }) => level >= 1 && groups.some(({ id }) => id === group)) &&
    (!(from in RICHNESS) || keeperHere(game) !== undefined)
  );
}

function canBeAsked(game: Game, prompt: Prompt): boolean {
  switch (prompt.kind) {
    case 'story':
      return prompt.tile in game.dungeon.stories;
    case 'challenge':
      return keeperHere(game) !== undefined;
    case 'parley':
      return prompt.bands.length > 0 && prompt.bands.every(({ count }) => count > 0);
    default:
      return (prompt.chest?.richness ?? 0) <= RICHNESS.boss;
  }
}
